import { describe, expect, test } from 'vitest';
import { TIMING } from '$lib/sharing/protocol/timing';
import { parseTaps } from '$lib/game/turn/taps';
import { NOW, totals, turns } from '../support/table';
import { sharedTable } from './browsers';

const HOUR = 3_600_000;
const SILENCE = TIMING.silence + 2000;
const idsOf = ({ games }) => games.map(({ id }) => id);
const totalsOf = ({ games }) => games.map(totals);

/** The first game ended at 500 to 600, and its rematch is in play. */
async function afterRematch() {
  const table = await sharedTable();
  const { world, ann, id } = table;
  await ann.bank([5, 6]);
  ann.act({ kind: 'end' });
  const rematch = await ann.rooms.rematch(id);
  await world.run(1000);
  return { ...table, rematch };
}

const correctTo900 = (browser, id) =>
  browser.act({ kind: 'correction', target: 0, taps: parseTaps('=9 =00 B') }, id);

describe('only what was offered is shared', () => {
  test('another game ends the sharing, and the guests are told that the table moved on', async () => {
    const { world, ann, bo, cy, id } = await sharedTable();
    const other = await ann.start({ players: 'AXY' });
    await ann.bank(7, other);
    expect(ann.view).toBeNull();
    for (const guest of [bo, cy]) {
      expect(guest.view).toMatchObject({ connection: 'ended', endReason: 'movedOn' });
      expect(idsOf(guest)).toEqual([id]);
    }
    expect(bo.act({ kind: 'end' })).toEqual({ code: 'watching' });
    await world.run(1000);
    expect(bo.channels).toEqual([]);
  });

  test('with Keep sharing it goes to the phones that were counted', async () => {
    const { world, ann, bo, cy, id } = await sharedTable();
    bo.isAsleep = true;
    await cy.rooms.leave();
    await world.run(20_000);
    expect(ann.view.guests).toBe(1);
    const other = await ann.start({ keepsSharing: true });
    world.heal();
    await world.run(3000);
    await bo.bank(7);
    expect(totals(ann.stored(other))).toEqual([700, 0]);
    expect([bo, cy].map(idsOf)).toEqual([[id, other], [id]]);
  });

  test('a game that a guest starts stays on that phone, which is still at the table', async () => {
    const { ann, bo, id } = await sharedTable();
    await bo.start({ keepsSharing: true });
    await ann.bank(5);
    expect(idsOf(ann)).toEqual([id]);
    expect(totals(bo.stored(id))).toEqual([500, 0]);
  });

  test.each([0, 5])('inviting to another game %i hours later makes a new code', async (hours) => {
    const { world, ann, bo, id, code } = await sharedTable();
    const older = ann.import({ ...ann.game, id: 'older' });
    world.now += hours * HOUR;
    expect(await ann.invite(older)).not.toBe(code);
    await world.run(5000);
    expect(ann.view.phones).toHaveLength(1);
    expect([bo.view.endReason, idsOf(bo)]).toEqual(['movedOn', [id]]);
  });

  test('a phone that joins a rematch is not sent the game before it', async () => {
    const { world, ann, id, code, rematch } = await afterRematch();
    const late = await world.newBrowser();
    await late.join(code);
    correctTo900(ann, id);
    await world.run(1000);
    expect(idsOf(late)).toEqual([rematch]);
  });
});

describe('the end of a sharing', () => {
  test('a guest who slept through it gets the game as it stood, even after a reload', async () => {
    const { world, ann, cy, id } = await sharedTable();
    await ann.bank(5);
    cy.isAsleep = true;
    await ann.bank(9);
    ann.act({ kind: 'taps', taps: parseTaps('1') });
    const final = ann.game;
    await ann.rooms.leave();
    ann.act({ kind: 'undo' }, id);
    await ann.bank([8, 8], id);
    await ann.reload();
    world.now += 20 * HOUR;
    world.heal();
    await world.run(3000);
    expect([cy.view.endReason, cy.games, cy.told]).toEqual(['ended', [final], []]);
    expect(totals(ann.stored(id))).toEqual([1300, 1700]);
  });

  test('that includes the rematches and corrections which it missed', async () => {
    const { world, ann, cy, id, rematch } = await afterRematch();
    cy.isAsleep = true;
    correctTo900(ann, id);
    ann.act({ kind: 'end' });
    await ann.rooms.rematch(rematch);
    await ann.bank(7);
    await ann.rooms.leave();
    await world.run(1000);
    world.heal();
    await world.run(3000);
    expect(cy.games).toHaveLength(3);
    expect(cy.games).toEqual(ann.games);
  });

  test('it wins over a guest who took over, whose turns are kept as a copy', async () => {
    const { world, ann, bo, cy, id, code } = await sharedTable();
    await ann.bank(5);
    bo.isAsleep = cy.isAsleep = true;
    await ann.rooms.leave();
    await world.run(1000);
    ann.close();
    world.heal();
    await world.run(SILENCE);
    bo.becomeKeeper();
    await bo.bank([6, 7]);
    const late = await world.newBrowser();
    await late.join(code);
    expect(totals(late.game)).toEqual([1200, 600]);

    await ann.openTab();
    await world.run(3000);
    for (const guest of [bo, cy, late]) expect(guest.view.connection).toBe('ended');
    for (const guest of [bo, cy])
      expect(totalsOf(guest)).toEqual([
        [500, 0],
        [1200, 600],
      ]);
    expect(bo.rooms.screen.notices).toMatchObject([{ code: 'setAside', copyId: bo.games[1].id }]);
    expect([idsOf(ann), totalsOf(ann)]).toEqual([[id], [[500, 0]]]);
  });

  test('a guest who has heard of it cannot take over, even without the final game', async () => {
    const { world, ann, bo } = await sharedTable();
    bo.group = 1;
    await ann.bank(5);
    bo.group = 0;
    await ann.rooms.leave();
    ann.close();
    await world.run(1000);
    await bo.reload();
    await world.run(SILENCE);
    bo.becomeKeeper();
    expect(bo.view).toMatchObject({ connection: 'ended', role: 'watcher' });
    await ann.openTab();
    await world.run(3000);
    expect(totalsOf(bo)).toEqual([[500, 0]]);
  });

  test('a phone that had not joined is told, and sent no game', async () => {
    const { world, ann, code } = await sharedTable();
    await ann.rooms.leave();
    const stranger = await world.newBrowser();
    await stranger.join(code);
    expect([stranger.rooms.screen.joining.connection, stranger.games]).toEqual(['ended', []]);
  });

  test('after a day, nothing of it is stored or connected', async () => {
    const { world, ann, cy } = await sharedTable();
    cy.isAsleep = true;
    await ann.rooms.leave();
    await world.run(1000);
    world.now += 25 * HOUR;
    world.heal();
    await world.run(1000);
    for (const { channels, local } of [ann, cy])
      expect([channels, [...local.keys()]]).toEqual([[], ['room-tab']]);
  });

  test('deleting the game ends it, whichever tab does that', async () => {
    const { world, ann, bo, id } = await sharedTable();
    await ann.bank(5);
    ann.store(ann.stored(id), true);
    await world.run(1000);
    expect([ann.view, ann.games]).toEqual([null, []]);
    expect([bo.view.endReason, totalsOf(bo)]).toEqual(['ended', [[500, 0]]]);
  });
});

describe('every change reaches every phone', () => {
  test.each(['ann', 'bo'])('a correction to the game before the rematch, by %s', async (name) => {
    const table = await afterRematch();
    const { world, id } = table;
    table.cy.isAsleep = true;
    await table[name].reload();
    expect(correctTo900(table[name], id)).toBeNull();
    await world.run(3000);
    world.heal();
    await world.run(3000);
    for (const browser of world.browsers) {
      expect(totalsOf(browser)).toEqual([
        [900, 600],
        [0, 0],
      ]);
      expect(browser.told).toEqual([]);
    }
  });

  test('a watcher cannot correct it, or start its rematch again', async () => {
    const { ann, bo, cy, id, rematch } = await afterRematch();
    expect(correctTo900(cy, id)).toEqual({ code: 'watching' });
    for (const browser of [ann, bo, cy]) {
      expect(await browser.rooms.rematch(id)).toBe(rematch);
      expect(browser.games).toHaveLength(2);
    }
  });

  test('of two different corrections at once, the guest’s is kept as a copy', async () => {
    const { world, ann, bo, id } = await afterRematch();
    bo.group = 1;
    correctTo900(ann, id);
    bo.act({ kind: 'correction', target: 0, taps: parseTaps('=7 =00 B') }, id);
    world.heal();
    await world.run(3000);
    const [{ copyId }] = bo.rooms.screen.notices;
    expect([id, copyId].map((each) => totals(bo.stored(each))[0])).toEqual([900, 700]);
  });

  test('an earlier game that a guest has deleted stays deleted', async () => {
    const { world, ann, cy, id, rematch } = await afterRematch();
    cy.store(cy.stored(id), true);
    await cy.reload();
    correctTo900(ann, id);
    await world.run(3000);
    expect([idsOf(cy), cy.view.connection]).toEqual([[rematch], 'live']);
  });

  test.each(['ann', 'bo'])('a later copy that %s imports', async (name) => {
    const table = await sharedTable();
    const { world, ann, bo } = table;
    await ann.bank(5);
    table[name].import(turns(ann.game, '=600', '=700'));
    await world.run(3000);
    await bo.bank(8);
    await ann.reload();
    await world.run(3000);
    for (const browser of world.browsers)
      expect([totalsOf(browser), browser.told]).toEqual([[[1200, 1400]], []]);
  });

  test('a watcher’s import changes nothing at the table, and is kept as a copy', async () => {
    const { world, ann, cy } = await sharedTable();
    cy.import(turns(ann.game, '=600'));
    await world.run(3000);
    expect(totalsOf(ann)).toEqual([[0, 0]]);
    expect(totalsOf(cy)).toEqual([
      [0, 0],
      [600, 0],
    ]);
    expect(cy.notices).toEqual(['setAside']);
  });

  test('the games of a scorekeeper who played on while a guest took over', async () => {
    const { world, ann, bo, id } = await sharedTable();
    ann.group = 1;
    await ann.bank([5, 6]);
    ann.act({ kind: 'end' });
    await ann.rooms.rematch(id);
    await ann.bank(7);
    await world.run(SILENCE);
    bo.becomeKeeper();
    world.heal();
    await world.run(5000);
    for (const browser of world.browsers)
      expect(totalsOf(browser)).toEqual([
        [500, 600],
        [0, 700],
      ]);
  });

  test('a tap in a second tab, which then leads', async () => {
    const { world, ann, cy, id } = await sharedTable();
    await ann.openTab();
    await world.run(1000);
    const [behind] = ann.tabs;
    expect(behind.rooms.screen.view.connection).toBe('otherTab');
    const follows = behind.find(id).game.lastAction;
    const bank = { kind: 'taps', taps: parseTaps('=5 =00 B'), id: 'behind', follows, at: NOW };
    expect(behind.find(id).dispatch(bank)).toBeNull();
    await world.run(2000);
    expect(totals(cy.game)).toEqual([500, 0]);
    expect(ann.channels).toHaveLength(1);
  });
});

test('a guest’s slow clock dates nothing, even offline or as the scorekeeper', async () => {
  const { world, ann, bo, id } = await sharedTable();
  bo.clockError = -400 * 24 * HOUR;
  await world.run(3000);
  await bo.bank(5);
  bo.group = 1;
  await bo.reload();
  await bo.bank(6);
  world.heal();
  await world.run(5000);
  bo.becomeKeeper();
  bo.act({ kind: 'end' });
  await bo.rooms.rematch(id);
  await world.run(3000);
  const dates = [...ann.stored(id).entries.map(({ at }) => at), ann.game.createdAt];
  expect(dates.map((date) => date >= NOW && date <= world.now)).toEqual([true, true, true, true]);
});

describe('a notice goes when it stops being true', () => {
  async function afterLostTap() {
    const table = await sharedTable();
    table.bo.group = 1;
    await table.bo.bank(6);
    await table.ann.bank(5);
    table.world.heal();
    await table.world.run(3000);
    expect(table.bo.rooms.screen.notices).toMatchObject([{ code: 'lost', isOld: false }]);
    return table;
  }

  test('of a lost tap, at this phone’s next tap', async () => {
    const { bo } = await afterLostTap();
    await bo.waitOutHold();
    bo.act({ kind: 'taps', taps: parseTaps('1') });
    expect(bo.notices).toEqual([]);
  });

  test('after another phone’s next turn, it no longer speaks of the last tap', async () => {
    const { ann, bo } = await afterLostTap();
    await ann.bank(6);
    expect(bo.rooms.screen.notices).toMatchObject([{ code: 'lost', isOld: true }]);
  });

  test('of two guests who take over together, one says that it keeps score', async () => {
    const { world, ann, bo, cy } = await sharedTable();
    ann.allow(3);
    await world.run(1000);
    ann.close();
    await world.run(SILENCE);
    for (const guest of [bo, cy]) guest.becomeKeeper();
    await world.run(3000);
    expect([bo, cy].map(({ view, notices }) => [view.role, ...notices]).sort()).toEqual([
      ['allowed', 'gaveWay'],
      ['keeper', 'becameKeeper'],
    ]);
  });

  test('a guest’s rematch is waiting for as long as the scorekeeper is away', async () => {
    const { world, ann, bo, id } = await sharedTable();
    ann.act({ kind: 'end' });
    await world.run(1000);
    await bo.waitOutHold();
    ann.isAsleep = true;
    expect(await bo.rooms.rematch(id)).toBeNull();
    await world.run(SILENCE);
    expect(bo.view).toMatchObject({ awaitsRematch: true, gameId: id });
    world.heal();
    await world.run(5000);
    expect(bo.view).toMatchObject({ awaitsRematch: false, earlierIds: [id] });
  });
});
