import { mkdirSync, writeFileSync } from 'node:fs';
import { playThroughKills } from '../browser/kill';
import { untilInstalled } from '../browser/static-host';
import { backupOf, expect, test } from '../browser/table';
import { EIGHT, simulate } from '../unit/simulate';
import { percentile, reporter } from './report';
import { slowDown } from './slow-down';

const report = reporter(expect);

/** The median time from the start of a navigation to the frame that shows this element. */
async function timeUntil(page, path, selector) {
  await page.addInitScript(
    ([path, selector]) => {
      if (location.pathname + location.search !== path) return;
      window.shown = new Promise((resolve) => {
        const look = () =>
          document.querySelector(selector)
            ? setTimeout(() => resolve(performance.now()))
            : requestAnimationFrame(look);
        requestAnimationFrame(look);
      });
    },
    [path, selector],
  );
  const times = [];
  while (times.length < 9) {
    await page.goto(path);
    times.push(await page.evaluate(() => window.shown));
    // Lets the page's idle work end, so that it is not charged to the next visit.
    await page.waitForTimeout(1000);
  }
  return percentile(times, 0.5);
}

test('2,000 games: import, history and a return visit', async ({ table, page }, { outputDir }) => {
  const samples = Array.from({ length: 50 }, (_, seed) =>
    simulate({ seed: seed + 1, names: EIGHT.slice(0, 4) }),
  );
  const games = Array.from({ length: 1999 }, (_, index) => ({
    ...samples[index % 50],
    id: `copy${index}`,
  }));
  const unfinished = simulate({ seed: 99, names: EIGHT, until: (state) => state.round > 6 });
  const backup = backupOf([...games, unfinished]);
  mkdirSync(outputDir, { recursive: true });
  writeFileSync(`${outputDir}/backup.json`, backup);

  await page.goto('/history');
  await untilInstalled(page);
  const start = performance.now();
  await page.getByLabel('Import backup').setInputFiles(`${outputDir}/backup.json`);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect(table.text('2,000 games added')).toBeVisible({ timeout: 300_000 });
  report(
    `Import of 2,000 games, ${Math.round(backup.length / 1e6)} MB, full speed`,
    (performance.now() - start) / 1000,
    's',
    20,
  );

  await slowDown(page);
  report(
    'History with 2,000 games',
    await timeUntil(page, '/history', '[data-testid=history-game]'),
    'ms',
    500,
  );
  report(
    'A return visit to the home screen',
    await timeUntil(page, '/', 'a[href*="game?id"]'),
    'ms',
    500,
  );
  report(
    'A return visit to a game',
    await timeUntil(page, '/game?id=game99', '[aria-label="Die 1"]'),
    'ms',
    500,
  );
});

test('100 kills of the browser', async ({ launchOptions, baseURL }) => {
  const lost = await playThroughKills({ kills: 100, launchOptions, baseURL });
  report('Kills that left a valid game with all that was saved', lost.length, 'of 100');
  report('Kills that lost a tap still being written', lost.filter(Boolean).length, 'of 100');
  report('Most taps lost to one kill, at machine speed', Math.max(...lost), 'taps');
});
