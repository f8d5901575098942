import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser.mjs';

export default defineConfig({
  testDir: 'tests',
  testMatch: '*.spec.ts',
  outputDir: 'test-results',
  globalSetup: './scripts/test-server.mjs',
  // Tests wait for frames, so one more than the cores keeps those busy.
  workers: Math.min(availableParallelism() + 1, 8),
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // Generous, so that a busy machine fails no test.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    baseURL: process.env.FLOODLINE_URL,
    launchOptions: launchOptions(),
    screenshot: 'only-on-failure',
    // A worker would answer the requests that tests count or cut off.
    serviceWorkers: 'block',
  },
});
