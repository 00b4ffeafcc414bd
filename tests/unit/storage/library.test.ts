import { beforeEach, describe, expect, test, vi } from 'vitest';
import { PRESETS } from '$lib/rules/presets';
import { change, start, taps, totals, turns, value } from '../table';
import { backup, openPage, wipeDevice } from './device';

const SHORT = turns(start(), '=500', '=300');
const LONG = taps(turns(SHORT, '=200'), '15');
const OTHER_WAY = turns(SHORT, '=950');

let page;
const merges = async (...games) =>
  (await page.importBackup(backup(games))).games.map(({ merge }) => merge);
const stored = async (id = SHORT.id) => value(await (await openPage()).openGame(id)).game;

beforeEach(async () => {
  wipeDevice();
  page = await openPage();
});

describe('an import', () => {
  test('adds once, extends, and never shortens', async () => {
    expect(await merges(SHORT, SHORT, LONG, SHORT)).toEqual([
      'added',
      'unchanged',
      'extended',
      'unchanged',
    ]);
    expect(await stored()).toEqual(LONG);
  });

  test('keeps both of two copies that diverged, and each goes on growing', async () => {
    const further = turns(OTHER_WAY, '=50');
    expect(await merges(LONG, OTHER_WAY)).toEqual(['added', 'copied']);
    expect(await merges(OTHER_WAY, further, LONG)).toEqual(['unchanged', 'extended', 'unchanged']);
    expect(await stored()).toEqual(LONG);
    expect(totals(await stored(`${SHORT.id}-2`))).toEqual([550, 300, 950]);
  });

  test('that fails part-way changes nothing', async () => {
    const progress = (fraction) => {
      if (fraction === 1) throw new Error('Storage is full');
    };
    await expect(page.importBackup(backup([SHORT, start()]), progress)).rejects.toThrow('full');
    expect(await page.allGames()).toEqual([]);
  });

  test('adds a rule set once, and overwrites none', async () => {
    const [ours, theirs] = ['Ours', 'Theirs'].map((name) => ({
      id: 'set',
      rules: { ...PRESETS.zilch, name },
    }));
    await page.saveRuleSet(ours);
    await page.importBackup(backup([], [ours, theirs, theirs]));
    expect((await page.savedRuleSets()).map(({ rules }) => rules.name)).toEqual(['Ours', 'Theirs']);
  });
});

test('a deleted game can be restored for 30 days', async () => {
  await merges(SHORT);
  await page.deleteGame(SHORT.id);
  expect((await page.openGame(SHORT.id)).refusal.code).toBe('deleted');
  expect((await page.exportEverything()).games).toBe(0);
  const after = async (days) =>
    page.emptyBin(await page.allGames(), Date.now() + days * 86_400_000);
  await after(29);
  await page.restoreGame(SHORT.id);
  expect(await stored()).toEqual(SHORT);
  await page.deleteGame(SHORT.id);
  await after(31);
  expect(await page.query((db) => Promise.all(db.tables.map((table) => table.count())))).toEqual([
    0, 0, 0, 0,
  ]);
});

test('a missing listing is rebuilt from the record', async () => {
  await merges(LONG);
  const before = await page.allGames();
  await page.transact('rw', (db) => db.listings.clear());
  expect(await page.allGames()).toEqual(before);
});

test('a game with entries missing is damaged, goes into a backup, and a backup brings it back', async () => {
  await merges(SHORT, LONG);
  await page.transact('rw', (db) => db.entries.delete([SHORT.id, 2]));
  expect((await page.openGame(SHORT.id)).refusal.damage.cause).toBe('2 of its 3 entries are there');
  expect(await page.exportEverything()).toMatchObject({ games: 0, damaged: 1 });
  const { games } = await page.importBackup(backup([LONG]));
  expect(totals(await stored(games[0].id))).toEqual(totals(LONG));
});

test('a tab that loses with several turns unsaved keeps them as a copy', async () => {
  await merges(SHORT);
  const winner = value(await page.openGame(SHORT.id));
  const loser = value(await (await openPage()).openGame(SHORT.id));
  winner.set(OTHER_WAY);
  await winner.save();
  loser.set(turns(SHORT, '=50', '=50'));
  await loser.save();
  expect(loser.game).toEqual(OTHER_WAY);
  expect(totals(await stored(loser.clash.copyId))).toEqual([550, 300, 50]);
});

test('turns that storage refused are saved by the next page', async () => {
  await merges(SHORT);
  const live = value(await page.openGame(SHORT.id));
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  live.set(LONG);
  await live.save();
  expect(page.unsavedGames()).toEqual([LONG]);
  put.mockRestore();
  vi.useRealTimers();
  expect(await stored()).toEqual(LONG);
  expect(Object.keys(localStorage)).toEqual([]);
});

test('a tap noted before a reload waits for storage that is down', async () => {
  await merges(SHORT);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  value(await page.openGame(SHORT.id)).set(LONG);
  vi.useRealTimers();
  const next = await openPage();
  const open = vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new Error('Down');
  });
  expect((await next.openGame(SHORT.id)).refusal.code).toBe('unavailable');
  open.mockRestore();
  expect(value(await next.openGame(SHORT.id)).game).toEqual(LONG);
});

test('two pages that give way with the same unsaved turns keep one copy', async () => {
  await merges(SHORT);
  const loser = value(await (await openPage()).openGame(SHORT.id));
  await merges(OTHER_WAY);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  loser.set(turns(SHORT, '=50', '=50'));
  vi.useRealTimers();
  await (await openPage()).flush();
  await loser.save();
  expect(await page.allGames()).toHaveLength(2);
});

test('an import that adds no turn leaves the turn in progress', async () => {
  const renamed = change(SHORT, { kind: 'rename', player: 'A', name: 'Ann' });
  expect(await merges(taps(SHORT, '15'), renamed)).toEqual(['added', 'extended']);
  expect((await stored()).draft.taps).toEqual(['1', '5']);
});
