import { mkdirSync, writeFileSync } from 'node:fs';
import { playThroughKills } from '../browser/storage/kill';
import { Table, backupOf, expect, test } from '../browser/support/table';
import { EIGHT, simulate } from '../unit/support/simulate';
import { LONG, report, reportTime } from './report';
import { installed, timeVisits } from './visits';

const VISITS = 5;
/** As many games as History shows at first. */
const FIRST_PAGE = 12;

function installedWith(browser, games) {
  return installed(browser, '/history', (page) => new Table(page).load(...games));
}

async function timeImport(page, games, folder) {
  const backup = backupOf(games);
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/backup.json`, backup);
  const start = performance.now();
  await page.getByLabel('Import backup').setInputFiles(`${folder}/backup.json`);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect(new Table(page).text('2,000 games added')).toBeVisible({ timeout: 300_000 });
  return {
    megabytes: Math.round(backup.length / 1e6),
    ms: performance.now() - start,
  };
}

test('2,000 games: import, and return visits', async ({ browser }, { outputDir }) => {
  const samples = Array.from({ length: 50 }, (_, seed) =>
    simulate({ seed: seed + 1, names: EIGHT.slice(0, 4) }),
  );
  const finished = Array.from({ length: 1999 }, (_, index) => ({
    ...samples[index % 50],
    id: `copy${index}`,
  }));
  const unfinished = simulate({ seed: 99, names: EIGHT, until: (state) => state.round > 6 });

  const many = await installed(browser, '/history', async (page) => {
    const { megabytes, ms } = await timeImport(page, [...finished, unfinished], outputDir);
    reportTime(`Import of 2,000 games, ${megabytes} MB`, ms, 1700);
  });
  const none = await installed(browser, '/history');
  const one = await installedWith(browser, [unfinished]);
  const dozen = await installedWith(browser, [...finished.slice(1 - FIRST_PAGE), unfinished]);

  // Each sight is compared with the fewest games that can show it.
  for (const [address, sight, few, device] of [
    ['/', 'New game', 'none', none],
    ['/', 'Continue game', 'one', one],
    [`/game?id=${unfinished.id}`, 'the pad', 'one', one],
    ['/history', 'the latest games', 'twelve', dozen],
  ]) {
    const times = await timeVisits(
      VISITS,
      { device: many, address, sight },
      { device, address, sight },
    );
    const [withMany, withFew] = times.map((each) => Math.min(...each));
    const name = `Time to ${sight}, slowed, best of ${VISITS}`;
    report(`${name}, with 2,000 games`, withMany, 'ms');
    report(`${name}, with ${few}`, withFew, 'ms');
    report(`${name}, 2,000 games over ${few}`, withMany / withFew, 'times', 1.3);
  }
  for (const device of [many, none, one, dozen]) await device.close();
});

/** A browser collects garbage only when it must, so it is given as little room as a small phone has. */
const SMALL_HEAP_MB = 200;

test(
  '20,000 games are imported in a small heap',
  LONG,
  async ({ playwright, launchOptions, baseURL }, { outputDir }) => {
    const samples = Array.from({ length: 50 }, (_, seed) =>
      simulate({ seed: seed + 1, names: EIGHT.slice(0, 4) }),
    );
    const games = Array.from({ length: 20_000 }, (_, index) => ({
      ...samples[index % 50],
      id: `copy${index}`,
    }));
    mkdirSync(outputDir, { recursive: true });
    writeFileSync(`${outputDir}/backup.json`, backupOf(games));
    const args = [`--js-flags=--max-old-space-size=${SMALL_HEAP_MB}`];
    const browser = await playwright.chromium.launch({ ...launchOptions, args });
    const page = await browser.newPage({ baseURL });
    await page.goto('/history');
    const session = await page.context().newCDPSession(page);
    const start = performance.now();
    await page.getByLabel('Import backup').setInputFiles(`${outputDir}/backup.json`);
    let peak = 0;
    const isDone = async () => {
      peak = Math.max(peak, (await session.send('Runtime.getHeapUsage')).usedSize);
      return page.getByText('20,000 games added').isVisible();
    };
    await expect.poll(isDone, { timeout: 900_000, intervals: [100] }).toBe(true);
    reportTime('Import of 20,000 games', performance.now() - start);
    report('Heap during it, peak with garbage', peak / 1e6, 'MB');
    await browser.close();
  },
);

test('100 kills of the browser', LONG, async ({ launchOptions, baseURL }) => {
  const lost = await playThroughKills({ kills: 100, launchOptions, baseURL });
  report('Kills that left a valid game with all that was saved', lost.length, 'of 100');
  report('Kills that lost a tap still being written', lost.filter(Boolean).length, 'of 100');
  report('Most taps lost to one kill, at machine speed', Math.max(...lost), 'taps');
});
