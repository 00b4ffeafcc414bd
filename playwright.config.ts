import { defineConfig } from '@playwright/test';
import { freePort } from './scripts/free-port.js';
import { findBrowser } from './scripts/setup/browser.js';

// Each worker reads this file again, and inherits the port through the environment.
const port = (process.env.FARKLE_TEST_PORT ||= String(await freePort()));
const baseURL = `http://127.0.0.1:${port}`;

export default defineConfig({
  testMatch: '*.spec.ts',
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  timeout: 60_000,
  reporter: 'list',
  use: {
    baseURL,
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    locale: 'en-US',
    // It would download the whole app in every test. Those that are about it allow it.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: await findBrowser() },
  },
  projects: [
    { name: 'browser', testDir: 'tests/browser' },
    // Timings mean nothing while another test competes for the processor.
    { name: 'bench', testDir: 'tests/bench', workers: 1, timeout: 30 * 60_000 },
    {
      name: 'mosquitto',
      testDir: 'tests',
      testMatch: ['sharing/relay.spec.ts', 'relays/limits.spec.ts'],
      use: { broker: 'mosquitto' },
    },
    {
      name: 'nats',
      testDir: 'tests',
      testMatch: ['sharing/relay.spec.ts', 'relays/{cluster,limits}.spec.ts'],
      use: { broker: 'nats' },
    },
    { name: 'nginx', testDir: 'tests/relays', testMatch: 'nginx.spec.ts' },
    // Each of these builds the app again, as its host would.
    { name: 'hosting', testDir: 'tests/hosting', timeout: 600_000 },
    { name: 'other-browsers', testDir: 'tests/other-browsers', timeout: 180_000 },
    { name: 'screenshots', testDir: 'tests/screenshots' },
  ],
  webServer: { command: `node scripts/start.js --port ${port}`, url: baseURL, timeout: 180_000 },
});
