import { defineConfig } from '@playwright/test';
import { launchOptions } from './test/support/browser';

export default defineConfig({
  projects: [
    { name: 'e2e', testDir: 'test/e2e' },
    { name: 'screens', testDir: 'test/screens', fullyParallel: true },
    { name: 'engines', testDir: 'test/engines', fullyParallel: true },
    { name: 'gallery', testDir: 'test/gallery', timeout: 600_000 },
  ],
  testMatch: '**/*.spec.ts',
  // The default is half the cores, which on two means one test at a time.
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: 'list',
  use: { launchOptions: launchOptions(), actionTimeout: 20_000 },
});
