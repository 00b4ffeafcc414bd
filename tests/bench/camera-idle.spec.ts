import { Chance } from '../../training/render/chance';
import { filming } from '../browser/camera/camera';
import { expect, test } from '../browser/support/table';
import { picture, thrown } from '../unit/camera/scenes';
import { report } from './report';

const WATCHED_MS = 20_000;

/** A still table at the size that the app asks for, with a sensor's noise. */
function stillTable() {
  const table = picture(thrown('222566', 1), { width: 1280, height: 960 });
  const noise = new Chance(1);
  const noisy = (level) => level + noise.between(-6, 6);
  return Array.from({ length: 7 }, () => ({ ...table, data: table.data.map(noisy) }));
}

test.use({ permissions: ['camera'], launchOptions: filming(stillTable) });

test('the processor’s load while nothing moves', async ({ table, page, browser }) => {
  await table.start();
  await table.button('Camera').click();
  await expect(table.button('Bank 250')).toBeVisible({ timeout: 20_000 });
  await page.waitForTimeout(3000);

  const session = await browser.newBrowserCDPSession();
  async function processorMs() {
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    const sum = (some) => some.reduce((ms, { cpuTime }) => ms + 1000 * cpuTime, 0);
    return {
      page: sum(processInfo.filter(({ type }) => type === 'renderer')),
      all: sum(processInfo),
    };
  }
  const before = await processorMs();
  await page.waitForTimeout(WATCHED_MS);
  const after = await processorMs();
  const load = (part) => (100 * (after[part] - before[part])) / WATCHED_MS;
  report('Load while nothing moves, the page and its workers', load('page'), '% of a core', 10);
  // This includes reading the video from its file, and drawing the screen with no graphics card.
  report('Load while nothing moves, the whole browser', load('all'), '% of a core');
});
