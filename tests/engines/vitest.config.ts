import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/engines/*.test.ts'],
    // Python takes seconds to start.
    testTimeout: 180_000,
    expect: { poll: { timeout: 60_000, interval: 100 } },
  },
});
