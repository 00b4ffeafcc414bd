import { setTimeout } from 'node:timers/promises';
import { replay } from '$lib/game/replay/replay';
import { Table, expect, test } from '../browser/support/table';
import { mainThreadOf, timeInSaves } from './main-thread';
import { LONG, mean, percentile, report, reportTime } from './report';
import { slowDown, whileSlowed } from './slow-down';
import { PAUSE_MS, POINTERS, atTurn, clickAt, playerAt, timeClicks } from './taps';

test.use({ deliberate: false });

const BARE_PAGE = `<!doctype html>
<meta name="viewport" content="width=device-width, initial-scale=1">
<p>0</p>
<button onclick="document.querySelector('p').textContent++">Add one</button>`;

/** Long enough for all that a turn's last tap sets going, of which an animation is the longest. */
const AFTERMATH_MS = 500;

/** A page that is tapped at a quick player's pace, with its main thread's time for those taps. */
async function tapped(page, pointer) {
  const press = await POINTERS[pointer](page);
  const thread = await mainThreadOf(page);
  async function tap(boxes) {
    for (const box of boxes) {
      await press(box);
      await setTimeout(PAUSE_MS);
    }
    await setTimeout(AFTERMATH_MS);
  }
  return { page, thread, tap };
}

for (const [pointer, speed, advice, details] of [
  ['finger', 'full speed', 'request', {}],
  ['finger', 'full speed', 'on', LONG],
  ['finger', 'slowed', 'request', LONG],
  ['mouse', 'full speed', 'request', LONG],
]) {
  const name = `Work for a tap, ${pointer}, ${speed}, advice ${advice}`;

  test(name, details, async ({ table, page, browser }) => {
    const game = { ...atTurn(10), advice };
    await table.open(game);
    const player = await playerAt(table, game);
    const app = await tapped(page, pointer);

    const bare = await tapped(await browser.newPage(), pointer);
    await bare.page.setContent(BARE_PAGE);
    const button = await bare.page.getByRole('button').boundingBox();

    // The first turns load and compile code, which no later tap pays for.
    const first = player.nextTurns(2);
    await Promise.all([app.tap(first), bare.tap(first.map(() => button))]);

    // In alternate bursts, so that other programs disturb both alike.
    let taps = 0;
    for (let burst = 0; burst < 4; burst++) {
      const boxes = player.nextTurns(2);
      taps += boxes.length;
      for (const side of [app, bare]) {
        const work = () =>
          side.thread.time(() => side.tap(side === app ? boxes : boxes.map(() => button)));
        await (speed === 'slowed' ? whileSlowed(side.page, work) : work());
      }
    }
    await expect(bare.page.getByRole('paragraph')).toHaveText(String(first.length + taps));
    await bare.page.close();

    const { spent } = app.thread;
    report(`${name}, bare page, mean of ${taps}`, bare.thread.spent.all / taps, 'ms');
    for (const [part, time] of Object.entries(spent)) report(`${name}, ${part}`, time / taps, 'ms');
    if (speed === 'full speed') {
      const boxes = player.nextTurns(3);
      const saving = await timeInSaves(page, () => app.tap(boxes));
      report(`${name}, the save within those`, saving / boxes.length, 'ms');
    }
    await player.expectTotals();
    report(`${name}, over the bare page’s`, spent.all / bare.thread.spent.all, 'times', 4);
  });
}

/** The turns that are timed lie around the one that is named, and each visit plays a new copy. */
const TURNS = 4;
const VISITS = 2;

async function gamesAround(turn, page) {
  // With no opening score to make, the same dice give the same taps at any stage of the game.
  const game = atTurn(turn - TURNS / 2 - 1, { openingScore: null });
  const copies = Array.from({ length: VISITS }, (_, visit) => ({ ...game, id: `copy${visit}` }));
  const table = new Table(page);
  await page.addInitScript(timeClicks);
  await table.load(...copies);
  return { table, copies, visits: [] };
}

/** The mean tap, each at its quickest over the visits, since other programs can only add to a time. */
function undisturbed({ visits }) {
  return mean(visits[0].map((_, tap) => Math.min(...visits.map((times) => times[tap]))));
}

async function timeTurn(page, player) {
  const times = [];
  for (const box of player.nextTurns(1)) {
    times.push(await clickAt(page, box));
    await setTimeout(PAUSE_MS);
  }
  return times;
}

for (const [device, viewport, details] of [
  ['phone', { width: 360, height: 640 }, LONG],
  ['laptop', { width: 1280, height: 720 }, {}],
]) {
  test(`tap to paint on a ${device}, turn 1,000 against turn 10`, details, async ({ browser }) => {
    const early = await gamesAround(10, await browser.newPage({ viewport }));
    const late = await gamesAround(1000, await browser.newPage({ viewport }));

    for (let visit = 0; visit < VISITS; visit++) {
      const sides = [];
      for (const { table, copies, visits } of [early, late]) {
        const { page } = table;
        await page.goto(`/game?id=${copies[visit].id}`);
        await expect(table.button('Bank')).toBeVisible();
        const player = await playerAt(table, copies[visit], 1);
        await timeTurn(page, player);
        visits[visit] = [];
        sides.push({ page, player, times: visits[visit] });
      }
      for (let turn = 0; turn < TURNS; turn++) {
        for (const { page, player, times } of sides.reverse())
          times.push(...(await whileSlowed(page, () => timeTurn(page, player))));
      }
      for (const { player } of sides) await player.expectTotals();
    }

    const name = `Tap to paint, ${device}, slowed`;
    for (const [turn, { table, visits }] of [
      ['10', early],
      ['1,000', late],
    ]) {
      const times = visits.flat();
      report(`${name}, turn ${turn}, mean of ${times.length}`, mean(times), 'ms');
      report(`${name}, turn ${turn}, 95th percentile`, percentile(times, 0.95), 'ms');
      await table.page.close();
    }
    report(
      `${name}, turn 1,000 over turn 10, each tap the best of ${VISITS}`,
      undisturbed(late) / undisturbed(early),
      'times',
      1.3,
    );
  });
}

test('a correction in a 1,000-turn game', async ({ table, page }) => {
  const game = atTurn(1000);
  await page.addInitScript(timeClicks);
  await table.load(game);
  await page.goto(
    `/sheet?id=${game.id}&line=${game.entries.findIndex(({ play }) => play.outcome === 'bank')}`,
  );
  await table.fixByDice();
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
  reportTime('A correction previewed, 1,000 turns, median of 9', await previews(), 4);
  await slowDown(page);
  report('The same, slowed', await previews(), 'ms');
});

test('the heap over 1,000 turns', LONG, async ({ table, page, context }) => {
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
