import { describe, expect, test } from 'vitest';
import { parseTaps } from '$lib/game/turn/taps';
import { TIMING } from '$lib/sharing/protocol/timing';
import { totals } from '../support/table';
import { sharedTable } from './browsers';

const totalsOf = ({ games }) => games.map(totals);

/** Ann was cut off at 500 to 0, and Bo has taken over and played three turns. */
async function afterTakeover() {
  const table = await sharedTable();
  const { world, ann, bo } = table;
  await ann.bank(5);
  ann.group = 1;
  await world.run(TIMING.silence + 2000);
  bo.becomeKeeper();
  await bo.bank([6, 7, 8]);
  return table;
}

describe('a former scorekeeper who moves on', () => {
  test.each([
    ['starts another game', (ann) => ann.start()],
    ['shares another game', (ann) => ann.invite(ann.import({ ...ann.game, id: 'other' }))],
  ])('and %s ends nothing for a table that was taken over', async (_, moveOn) => {
    const { world, ann, bo, cy, code } = await afterTakeover();
    await moveOn(ann);
    await world.run(1000);
    world.heal();
    await world.run(5000);
    await bo.bank(9);
    const late = await world.newBrowser();
    await late.join(code);
    for (const guest of [bo, cy, late]) {
      expect(guest.view.connection).toBe('live');
      expect(totalsOf(guest)).toEqual([[2100, 1400]]);
    }
    expect(bo.view.phones.map(({ number }) => number)).toEqual([2, 3, 4]);
    expect(ann.local.has('ended-rooms')).toBe(false);
  });

  test('loses to a takeover that came later, and can join the table again', async () => {
    const { world, ann, bo, code, id } = await sharedTable();
    ann.group = 1;
    await ann.start();
    await world.run(TIMING.silence + 2000);
    bo.becomeKeeper();
    await bo.bank(6);
    world.heal();
    await world.run(5000);
    await ann.join(code);
    expect([bo.view.role, totals(ann.stored(id))]).toEqual(['keeper', [600, 0]]);
  });

  test('still ends it for a phone that took over after it was removed', async () => {
    const { world, ann, bo } = await sharedTable();
    bo.group = 1;
    ann.allow(2, false);
    await world.run(TIMING.silence + 2000);
    bo.becomeKeeper();
    await ann.start();
    world.heal();
    await world.run(5000);
    expect(bo.view.endReason).toBe('movedOn');
  });
});

describe('when the table chooses the former scorekeeper’s version', () => {
  async function choosing() {
    const table = await afterTakeover();
    await table.ann.bank(9);
    table.world.heal();
    await table.world.run(5000);
    return table;
  }

  async function chooseAnns({ world, bo }) {
    bo.rooms.command(({ keeper }) => keeper.choose('theirs'));
    await world.run(15_000);
  }

  test('that phone is told of no loss, and has the game once', async () => {
    const table = await choosing();
    await table.ann.reload();
    await chooseAnns(table);
    expect(table.ann.told.map(({ code }) => code)).toEqual(['gaveWay']);
    expect(totalsOf(table.ann)).toEqual([[500, 900]]);
    expect(totalsOf(table.bo)).toEqual([
      [500, 900],
      [1200, 1400],
    ]);
  });

  test('a turn that it added to the other version meanwhile is kept, and it is told once', async () => {
    const table = await choosing();
    await table.ann.bank(3);
    await chooseAnns(table);
    expect(table.ann.notices).toEqual(['gaveWay', 'setAside']);
    expect(totalsOf(table.ann)).toEqual([
      [500, 900],
      [1500, 1400],
    ]);
  });
});

describe('taps that are waiting', () => {
  async function cutOff() {
    const table = await sharedTable();
    table.bo.group = 1;
    await table.bo.bank(6);
    table.bo.act({ kind: 'taps', taps: parseTaps('1') });
    return table;
  }

  test.each([
    ['stops following', ({ bo }) => bo.rooms.leave()],
    ['shares another game', async ({ bo }) => bo.invite(await bo.start())],
    ['is left for a day', ({ world }) => (world.now += TIMING.expiry + 1000)],
  ])('stay in the game of a phone that %s', async (_, leave) => {
    const table = await cutOff();
    const { world, bo, id } = table;
    const shown = bo.game;
    await leave(table);
    await world.run(1000);
    expect([bo.stored(id), bo.notices]).toEqual([shown, ['keptHere']]);
  });

  test('are kept as a copy if the sharing has ended', async () => {
    const { world, ann, bo } = await cutOff();
    await ann.rooms.leave();
    world.heal();
    await world.run(5000);
    expect(totalsOf(bo)).toEqual([
      [0, 0],
      [600, 0],
    ]);
  });

  test('reach a scorekeeper who is in touch', async () => {
    const { world, ann, bo } = await cutOff();
    world.heal();
    await bo.rooms.leave();
    await world.run(1000);
    expect(totals(ann.game)).toEqual([600, 0]);
  });
});

test.each([
  ['in touch', 0, 'watcher'],
  ['cut off', 1, 'allowed'],
])('a guest who leaves while %s and joins again is listed once', async (_, group, role) => {
  const { world, ann, bo, code } = await sharedTable();
  bo.group = group;
  await bo.rooms.leave();
  await world.run(1000);
  world.heal();
  await bo.join(code);
  expect(ann.view.guests).toBe(2);
  expect(ann.view.phones).toMatchObject([{}, { number: 2, role, isHere: true }, {}]);
});
