import { describe, expect, test } from 'vitest';
import { parseTaps } from '$lib/game/turn/taps';
import { totals } from '../support/table';
import { sharedTable } from './browsers';

const tap = (browser, text) => browser.act({ kind: 'taps', taps: parseTaps(text) });

/** Ann keeps score, and both Bo and Cy may enter turns. */
async function allowedTable() {
  const table = await sharedTable();
  table.ann.allow(3);
  await table.world.run(1000);
  return table;
}

describe.each([
  ['ann', 'bo'],
  ['bo', 'ann'],
  ['bo', 'cy'],
])('when %s enters a turn just ahead of %s', (first, second) => {
  test.each([1, 2, 3, 4])('by %i taps, it counts once', async (lead) => {
    const table = await allowedTable();
    const taps = ['5', '5', '5', 'B'];
    for (let step = 0; step < taps.length + lead; step++) {
      if (step >= lead) expect(tap(table[second], taps[step - lead]).code).toBe('held');
      if (step < taps.length) expect(tap(table[first], taps[step])).toBeNull();
      await table.world.run(500);
    }
    for (const browser of table.world.browsers) {
      expect(totals(browser.game)).toEqual([500, 0]);
      expect(browser.game.draft).toBeNull();
    }
  });

  test('the hold says who did what, and lasts three seconds', async () => {
    const table = await allowedTable();
    const { world } = table;
    const by = { number: world.browsers.indexOf(table[first]) + 1, name: null };
    for (const [intent, did] of [
      [{ kind: 'taps', taps: parseTaps('1') }, 'enter'],
      [{ kind: 'taps', taps: parseTaps('B') }, 'endTurn'],
      [{ kind: 'ruling', player: 'A', points: 50, note: 'Bonus' }, 'change'],
    ]) {
      table[first].act(intent);
      await world.run(3000);
      expect([table[first].view.hold, table[second].view.hold]).toEqual([null, { by, did }]);
      await world.run(500);
      expect(table[second].view.hold).toBeNull();
    }
    expect(tap(table[second], 'F')).toBeNull();
  });

  test('Undo, a ruling and Rematch wait too', async () => {
    const table = await allowedTable();
    const { world, id } = table;
    table[first].act({ kind: 'end' });
    await world.run(500);
    expect(table[second].act({ kind: 'undo' }).code).toBe('held');
    expect(table[second].act({ kind: 'ruling', player: 'A', points: 50, note: 'x' }).code).toBe(
      'held',
    );
    await table[second].rooms.rematch(id);
    await world.run(3000);
    for (const { view } of world.browsers) expect(view.gameId).toBe(id);
    await table[second].rooms.rematch(id);
    await world.run(1000);
    for (const { view } of world.browsers) expect(view.earlierIds).toEqual([id]);
  });
});

test('refused taps keep the hold on until they pause for a second', async () => {
  const { world, ann, bo } = await allowedTable();
  await ann.bank(5);
  for (let face = 0; face < 12; face++) {
    expect(tap(bo, '1').code).toBe('held');
    await world.run(500);
  }
  await world.run(500);
  expect(tap(bo, '1')).toBeNull();
});

test('of two taps at one moment, only the one that counted holds the other phones', async () => {
  const { world, ann, bo, cy } = await allowedTable();
  tap(ann, '5');
  tap(bo, '5');
  await world.run(500);
  expect([ann, bo, cy].map(({ view }) => view.hold?.by.number)).toEqual([undefined, 1, 1]);
});

describe('catching up holds nobody', () => {
  test('after a sleep', async () => {
    const { world, ann, bo } = await allowedTable();
    bo.isAsleep = true;
    await world.run(20_000);
    tap(ann, '1');
    await world.run(500);
    world.heal();
    await world.run(1000);
    expect([bo.game.lastAction, bo.view.hold]).toEqual([ann.game.lastAction, null]);
    tap(ann, '1');
    await world.run(500);
    expect(bo.view.hold).not.toBeNull();
  });

  test('after a reload', async () => {
    const { world, ann, bo } = await allowedTable();
    bo.close();
    await ann.bank(5);
    await bo.openTab();
    await world.run(500);
    expect([totals(bo.game), bo.view.hold]).toEqual([[500, 0], null]);
  });

  test('when taps that were waiting arrive at last', async () => {
    const { world, ann, bo, cy } = await allowedTable();
    bo.group = 1;
    await bo.bank(5);
    await world.run(3000);
    world.heal();
    await world.run(1500);
    for (const { game, view } of [ann, cy])
      expect([totals(game), view.hold]).toEqual([[500, 0], null]);
  });
});

test.each([-8000, 3_600_000])('a clock that is %i ms out changes nothing', async (error) => {
  const { world, ann, bo } = await allowedTable();
  bo.clockError = error;
  await world.run(10_000);
  await bo.bank(5);
  expect(ann.view.hold).not.toBeNull();
  await ann.bank(6);
  expect(tap(bo, 'F').code).toBe('held');
});
