import { beforeEach, describe, expect, test, vi } from 'vitest';
import { PRESETS } from '$lib/rules/presets';
import { change, start, taps, totals, turns, typed, value } from '../table';
import { backup, openPage, wipeDevice } from './device';

const SHORT = turns(start(), '=500', '=300');
const LONG = taps(turns(SHORT, '=200'), '15');
const OTHER_WAY = turns(SHORT, '=950');

/** Banks these totals, a turn each. */
function bank(live, ...scores) {
  for (const score of scores) expect(live.act({ kind: 'taps', taps: typed(score) })).toBeNull();
}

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
  await page.undeleteGame(SHORT.id);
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
  await page.transact('rw', (db) => db.entries.delete([SHORT.id, 0]));
  expect((await page.openGame(SHORT.id)).refusal.damage.flaw.cause).toBe('entriesLost');
  expect(await page.exportEverything()).toMatchObject({ games: 0, damaged: 1 });
  const { games } = await page.importBackup(backup([LONG]));
  expect(totals(await stored(games[0].id))).toEqual(totals(LONG));
});

test('a tab that loses with several turns unsaved keeps them as a copy', async () => {
  await merges(SHORT);
  const winner = value(await page.openGame(SHORT.id));
  const loser = value(await (await openPage()).openGame(SHORT.id));
  bank(winner, 950);
  await winner.save();
  bank(loser, 50, 50);
  await loser.save();
  expect(loser.game).toEqual(winner.game);
  expect(totals(await stored(loser.clash.copyId))).toEqual([550, 300, 50]);
});

test('turns that storage refused are saved by the next page', async () => {
  await merges(SHORT);
  const live = value(await page.openGame(SHORT.id));
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  bank(live, 200);
  await live.save();
  expect(page.unsavedGames()).toEqual([live.game]);
  put.mockRestore();
  vi.useRealTimers();
  expect(await stored()).toEqual(live.game);
  expect(Object.keys(localStorage)).toEqual([]);
});

test('a tap noted before a reload waits for storage that is down', async () => {
  await merges(SHORT);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const live = value(await page.openGame(SHORT.id));
  bank(live, 200);
  vi.useRealTimers();
  const next = await openPage();
  const open = vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new Error('Down');
  });
  expect((await next.openGame(SHORT.id)).refusal.code).toBe('unavailable');
  open.mockRestore();
  expect(value(await next.openGame(SHORT.id)).game).toEqual(live.game);
});

test('two pages that give way with the same unsaved turns keep one copy', async () => {
  await merges(SHORT);
  const loser = value(await (await openPage()).openGame(SHORT.id));
  await merges(OTHER_WAY);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  bank(loser, 50, 50);
  vi.useRealTimers();
  await (await openPage()).flush();
  await loser.save();
  expect(await page.allGames()).toHaveLength(2);
});

test('an import that adds no turn leaves the turn in progress', async () => {
  const renamed = change(SHORT, { kind: 'rename', player: 'A', name: 'Ann' });
  expect(await merges(taps(SHORT, '15'), renamed)).toEqual(['added', 'extended']);
  expect((await stored()).draft.taps).toBe('1 5');
});

test('a rule set or a note that cannot be read is reported, exported and kept until discarded', async () => {
  await page.transact('rw', (db) => db.ruleSets.put({ id: 'odd', rules: { name: 'Scribble' } }));
  localStorage.setItem('farkle:unsaved:game:page', '{"version":2,"hea');
  const [file] = (await page.exportEverything()).files;
  expect(page.health.unreadable.map(({ kind }) => kind)).toEqual(['note', 'ruleSet']);
  expect(JSON.parse(await file.text()).damaged).toEqual([
    '{"version":2,"hea',
    { id: 'odd', rules: { name: 'Scribble' } },
  ]);
  await page.health.discardUnreadable();
  expect([Object.keys(localStorage), await page.query((db) => db.ruleSets.count())]).toEqual([
    [],
    0,
  ]);
});
