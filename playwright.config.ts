import { defineConfig } from '@playwright/test';
import { launchOptions } from './tests/chromium.js';

export default defineConfig({
  testDir: 'tests/browser',
  globalSetup: './tests/browser/serve-build.ts',
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 10_000 },
  use: {
    baseURL: process.env.TEST_SITE,
    viewport: { width: 1366, height: 768 },
    serviceWorkers: 'block',
    launchOptions: launchOptions(),
  },
});
