import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';
import { lessonMarkdown } from './src/lib/markdown/plugin.ts';

export default defineConfig({
  plugins: [lessonMarkdown(), sveltekit()],
  server: { fs: { allow: ['content'] } },
  test: { include: ['tests/unit/**/*.test.ts'], testTimeout: 60_000 },
});
