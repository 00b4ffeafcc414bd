import { replay } from '$lib/game/replay/replay';
import { expect, test } from '../browser/table';
import { percentile, reporter } from './report';
import { slowDown } from './slow-down';
import { PAUSE_MS, atTurn, clickAt, playerAt, timeClicks } from './taps';

test.use({ deliberate: false });

const report = reporter(expect);

for (const [device, viewport] of [
  ['phone', { width: 360, height: 640 }],
  ['laptop', { width: 1280, height: 720 }],
]) {
  for (const turn of [10, 1000]) {
    test(`tap to paint on a ${device} at turn ${turn}`, async ({ table, page }) => {
      const game = atTurn(turn);
      await page.setViewportSize(viewport);
      await page.addInitScript(timeClicks);
      await table.open(game);
      await expect(page.getByTestId('roll-value')).toBeVisible();
      const player = await playerAt(table, game);
      await slowDown(page);
      const times = [];
      while (times.length < 300) {
        times.push(await player.tap());
        await page.waitForTimeout(PAUSE_MS);
      }
      await table.expectTotals(...replay(player.game).players.map(({ total }) => total));
      report(`Tap to paint, ${device}, turn ${turn}, median`, percentile(times, 0.5), 'ms');
      report(
        `Tap to paint, ${device}, turn ${turn}, 95th percentile`,
        percentile(times, 0.95),
        'ms',
        50,
      );
    });
  }
}

test('a correction in a 1,000-turn game', async ({ table, page }) => {
  const game = atTurn(1000);
  await page.addInitScript(timeClicks);
  await table.load(game);
  await page.goto(
    `/sheet?id=${game.id}&line=${game.entries.findIndex(({ play }) => play.outcome === 'bank')}`,
  );
  await table.button('Correct this turn').click();
  const previews = async () => {
    const times = [];
    while (times.length < 9) {
      await table.keys('P5000');
      times.push(await clickAt(page, await table.button('Bank').boundingBox()));
      await expect(table.text(': total')).toBeVisible();
      await table.keys('UUUUU P');
    }
    return percentile(times, 0.5);
  };
  report('A correction previewed, 1,000 turns, full speed', await previews(), 'ms', 50);
  await slowDown(page);
  report('The same, slowed', await previews(), 'ms');
});

test('the heap over 1,000 turns', async ({ table, page, context }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await table.open(atTurn(0));
  const session = await context.newCDPSession(page);
  const { entries } = atTurn(1000);
  let peak = 0;
  for (const { play } of entries) {
    await table.keys(play.taps);
    peak = Math.max(peak, (await session.send('Runtime.getHeapUsage')).usedSize);
  }
  await table.expectTotals(...replay(atTurn(1000)).players.map(({ total }) => total));
  await session.send('HeapProfiler.collectGarbage');
  report('Heap over 1,000 turns, peak with garbage', peak / 1e6, 'MB', 50);
  report(
    'Heap after them, collected',
    (await session.send('Runtime.getHeapUsage')).usedSize / 1e6,
    'MB',
  );
});
