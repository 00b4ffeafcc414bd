import { test as base } from '@playwright/test';
import { startStaticHost } from '../browser/support/static-host';
import { openFirefox } from './firefox';
import { playerOn } from './player';
import { openWebKit } from './webkit';

const OPENERS = { Firefox: openFirefox, WebKit: openWebKit };

export const ENGINES = Object.keys(OPENERS);

/** Each engine in each role, for what takes two phones. */
export const PAIRS = [ENGINES, ENGINES.toReversed()];

export const test = base.extend({
  /** Opens a browser of this engine, with storage of its own. */
  newPlayer: async ({ baseURL }, use) => {
    const opened = [];
    await use(async (engine) => {
      const browser = await OPENERS[engine]();
      opened.push(browser);
      return playerOn(browser, baseURL);
    });
    await Promise.all(opened.map((browser) => browser.close()));
  },
  /** A copy of the app that the test can take off the air. */
  host: async ({ browserName: _ }, use) => {
    const host = await startStaticHost('/farkle');
    await use(host);
    await host.stop();
  },
});
