import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { backupFiles, gameLines } from '$lib/formats/backup';
import { actionOn } from '$lib/game/actions';
import { parseTaps } from '$lib/game/turn/taps';
import { countedGames } from '$lib/reports/copies';
import { mergedInto, newPerson, renamed } from '$lib/reports/people/people';
import { summaryOf } from '$lib/reports/summary';
import { PRESETS } from '$lib/rules/presets';
import {
  NOW,
  attempt,
  change,
  start,
  taps,
  totals,
  tryTap,
  turns,
  typed,
  undone,
  value,
} from '../support/table';
import { backup, openPage, wipeDevice } from './device';

const SHORT = turns(start(), '=500', '=300');
const LONG = taps(turns(SHORT, '=200'), '15');
const OTHER_WAY = turns(SHORT, '=950');

/** Banks these totals, a turn each. */
function bank(active, ...scores) {
  for (const score of scores) expect(active.act({ kind: 'taps', taps: typed(score) })).toBeNull();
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
    await expect(page.importBackup(backup([SHORT, start()]), { progress })).rejects.toThrow('full');
    expect((await page.allGames()).games).toEqual([]);
  });

  test('whose last batch has a bad game leaves none of the earlier ones', async () => {
    const games = Array.from({ length: 1000 }, (_, index) => ({ ...LONG, id: `game${index}` }));
    const [file] = backupFiles([gameLines([...games, { ...LONG, starter: 7 }])]);
    await expect(page.importFile(file)).rejects.toMatchObject({ refusal: { number: 1001 } });
    expect((await page.allGames()).games).toEqual([]);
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

test('a deleted game can be restored until it is erased', async () => {
  await merges(SHORT);
  await page.deleteGame(SHORT.id);
  expect((await page.openGame(SHORT.id)).refusal.code).toBe('deleted');
  expect((await page.exportEverything()).games).toBe(0);
  await page.undeleteGame(SHORT.id);
  await page.eraseGames([SHORT.id]);
  expect(await stored()).toEqual(SHORT);
  await page.deleteGame(SHORT.id);
  await page.eraseGames([SHORT.id]);
  expect(
    await page.query((db) =>
      Promise.all([db.games, db.entries, db.listings].map((table) => table.count())),
    ),
  ).toEqual([0, 0, 0]);
});

test('a missing listing is rebuilt from the record', async () => {
  await merges(LONG);
  const listed = async () => (await page.allGames()).games.map(({ order, ...listing }) => listing);
  const before = await listed();
  await page.transact((db) => db.listings.clear());
  expect([before.length, await listed()]).toEqual([1, before]);
});

test('a game with entries missing is damaged, goes into a backup, and a backup brings it back', async () => {
  await merges(SHORT, LONG);
  await page.transact((db) => db.entries.delete([SHORT.id, 0]));
  expect((await page.openGame(SHORT.id)).refusal.damage.flaw.cause).toBe('entriesLost');
  expect(await page.exportEverything()).toMatchObject({ games: 0, damaged: 1 });
  const { games } = await page.importBackup(backup([LONG]));
  expect(games).toEqual([{ id: SHORT.id, merge: 'repaired' }]);
  expect(await stored()).toEqual(LONG);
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
  const active = value(await page.openGame(SHORT.id));
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  bank(active, 200);
  await active.save();
  expect(page.unsavedGames()).toEqual([active.game]);
  put.mockRestore();
  vi.useRealTimers();
  expect(await stored()).toEqual(active.game);
  expect(Object.keys(localStorage)).toEqual([]);
});

test('a tap noted before a reload waits for storage that is down', async () => {
  await merges(SHORT);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const active = value(await page.openGame(SHORT.id));
  bank(active, 200);
  vi.useRealTimers();
  const next = await openPage();
  const open = vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new Error('Down');
  });
  expect((await next.openGame(SHORT.id)).refusal.code).toBe('unavailable');
  open.mockRestore();
  expect(value(await next.openGame(SHORT.id)).game).toEqual(active.game);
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
  const { games } = await page.allGames();
  expect([games.length, countedGames(games).length]).toEqual([2, 1]);
});

test('an import that adds no turn leaves the turn in progress', async () => {
  const renamed = change(SHORT, { kind: 'rename', player: 'A', name: 'Ann' });
  expect(await merges(taps(SHORT, '15'), renamed)).toEqual(['added', 'extended']);
  expect((await stored()).draft.taps).toBe('1 5');
});

test('a rule set or a note that cannot be read is reported, exported and kept until discarded', async () => {
  await page.transact((db) => db.ruleSets.put({ id: 'odd', rules: { name: 'Scribble' } }));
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

describe('copies', () => {
  const later = (game, text) => value(tryTap(game, text, NOW + 5000));

  test('that differ only in times, or in how a turn was entered, are one game', async () => {
    expect(
      await merges(taps(SHORT, '15 B'), later(SHORT, '5 1 B'), later(SHORT, '=1 =50 B')),
    ).toEqual(['added', 'unchanged', 'unchanged']);
    expect(await merges(later(later(SHORT, '1 5 B'), 'F'))).toEqual(['extended']);
  });

  test('drop a wrong die that was undone before the link was sent again, and an old link does not bring it back', async () => {
    const wrong = taps(SHORT, '154');
    expect(await merges(wrong, undone(wrong), wrong)).toEqual(['added', 'extended', 'unchanged']);
    expect((await stored()).draft.taps).toBe('1 5');
    await merges(taps(undone(undone(wrong)), '6'));
    expect((await stored()).draft.taps).toBe('1 6');
  });

  test('of a rule set that was changed get a name of their own, once', async () => {
    const [ours, theirs] = [5000, 6000].map((target) => ({
      id: 'set',
      rules: { ...PRESETS.zilch, name: 'Cabin', target },
    }));
    await page.saveRuleSet(ours);
    await page.importBackup(backup([], [theirs, theirs]));
    await page.saveRuleSet({ id: 'third', rules: { ...ours.rules, target: 7000 } });
    expect((await page.savedRuleSets()).map(({ rules }) => rules.name)).toEqual([
      'Cabin',
      'Cabin 2',
      'Cabin 3',
    ]);
  });
});

describe('a wrong clock', () => {
  async function playAt(year, game) {
    vi.setSystemTime(new Date(year, 0));
    onTestFinished(() => vi.useRealTimers());
    page.addGame(game);
    await page.flush();
  }

  test.each([
    [2090, 2026],
    [2026, 2001],
  ])('of %d and then %d leaves the latest game first', async (first, second) => {
    const latest = start();
    await playAt(first, SHORT);
    await playAt(second, latest);
    expect((await page.recentGames(1)).games.map(({ id }) => id)).toEqual([latest.id]);
  });
});

test('fixing a name moves neither the date nor the place of a finished game', async () => {
  const over = change(SHORT, { kind: 'end' });
  await merges(over);
  const listed = async () =>
    (await page.allGames()).games.map(({ playedAt, order }) => [playedAt, order]);
  const before = await listed();
  value(await page.openGame(over.id)).dispatch(
    actionOn(over, { kind: 'rename', player: 'A', name: 'Ann' }, NOW + 1e9),
  );
  expect(await listed()).toEqual(before);
});

test('every unfinished game is found, however many finished ones came after it', async () => {
  const over = Array.from({ length: 5 }, () => change(start(), { kind: 'end' }));
  await merges({ ...start(), id: 'old', createdAt: 1 }, ...over);
  expect((await page.currentGames(1)).games.at(-1).id).toBe('old');
});

test('the latest game is one that has not been deleted', async () => {
  const [older, newer] = [1, 2].map(() => change(start(), { kind: 'end' }));
  for (const game of [older, newer]) await page.addGame(game).save();
  await page.deleteGame(newer.id);
  expect((await page.currentGames(1)).games.map(({ id }) => id)).toEqual([older.id]);
});

describe('the write of a tap', () => {
  async function play(active, taps) {
    for (const tap of parseTaps(taps)) {
      active.act({ kind: 'taps', taps: [tap] });
      await active.save();
    }
  }

  test('leaves the record and its listing up to date', async () => {
    const active = page.addGame(start());
    for (const taps of ['1', '1', '1', 'R', '5', 'B', '2', 'F']) {
      await play(active, taps);
      const next = await openPage();
      expect(value(await next.openGame(active.game.id)).game).toEqual(active.game);
      expect((await next.allGames()).games).toMatchObject([summaryOf(active.game)]);
    }
  });

  test('puts its game first again', async () => {
    const active = page.addGame(start());
    await play(active, '1');
    await (await openPage()).addGame(start()).save();
    await play(active, 'R 5');
    expect((await page.recentGames(1)).games[0].id).toBe(active.game.id);
  });

  test('gives way to a page that wrote in between', async () => {
    const active = page.addGame(start());
    await play(active, '1');
    await play(value(await (await openPage()).openGame(active.game.id)), '5');
    await play(active, '2');
    expect([active.clash, active.game.draft.taps]).toEqual([{ copyId: null }, '1 5']);
  });
});

test('people go into a backup with their names, colours and merges', async () => {
  await merges(SHORT);
  const people = await page.register.load();
  await page.register.save([{ ...renamed(people.get('A'), 'Ann', NOW), colour: 3 }]);
  const [file] = (await page.exportEverything()).files;
  wipeDevice();
  const other = await openPage();
  await other.importBackup(value(await other.readBackup(file)));
  expect((await other.register.load()).get('A')).toMatchObject({
    name: 'Ann',
    formerNames: ['A'],
    colour: 3,
  });
});

test('copies still count once when the original is erased', async () => {
  const page = await openPage();
  const begun = taps(start('tavern', 'AB'), '=500 B');
  await page.importBackup(
    backup(['F =3500 B', '=4000 B', '=4500 B'].map((text) => taps(begun, text))),
  );
  await page.deleteGame(begun.id);
  await page.eraseGames([begun.id]);
  expect(countedGames((await page.allGames()).games.filter(page.isPlayable))).toHaveLength(1);
});

test('a rename keeps what another tab changed, and undoing it separates those whom it merged', async () => {
  const page = await openPage();
  const renaming = await import('$lib/storage/library/renaming');
  await page.importBackup(
    backup([start('tavern', 'AB'), { ...start('tavern', 'CB'), starter: 'C' }]),
  );
  const other = await openPage();
  await other.register.save([{ ...(await other.register.load()).get('A'), colour: 3 }]);
  const game = value(
    attempt(start('tavern', 'AB'), { kind: 'rename', player: 'A', name: 'C' }, Date.now()),
  );
  await renaming.renameEverywhere({ id: 'A', name: 'A' }, 'C', { id: 'C', name: 'C' });
  expect(page.register.people.get('A')).toMatchObject({ colour: 3, sameAs: 'C' });
  await renaming.undoRenames(game, undone(game));
  expect(page.register.people.get('A')).toMatchObject({ name: 'A', sameAs: null });
});

test('export and opening a game give up on storage that never answers', async () => {
  const page = await openPage();
  const [held, other] = [start(), start()];
  await page.importBackup(backup([held, other]));
  const active = value(await page.openGame(held.id));
  (await page.query(async (db) => db)).transaction = () => new Promise(() => {});
  vi.useFakeTimers();
  active.act({ kind: 'taps', taps: typed(500) });
  const answers = Promise.all([page.exportEverything(), page.openGame(other.id)]);
  await vi.advanceTimersByTimeAsync(30_000);
  vi.useRealTimers();
  expect(await answers).toMatchObject([
    { whole: false, games: 1 },
    { refusal: { code: 'unavailable' } },
  ]);
});

describe('rule sets with the same values', () => {
  const named = (name, target = 5000) => ({
    id: name.replace(/\W/g, ''),
    rules: { ...PRESETS.zilch, name, target },
  });
  const LONG_NAMES = ['2025', '2026'].map((year) => `Thanksgiving at the lake house ${year}`);
  const names = async () => (await page.savedRuleSets()).map(({ rules }) => rules.name);

  test.each([[LONG_NAMES], [['Cabin rules', 'Cabin']], [['Cabin 2', 'Cabin']]])(
    'all come back from a backup, once: %j',
    async (saved) => {
      const file = backup(
        [],
        saved.map((name) => named(name)),
      );
      expect((await page.importBackup(file)).ruleSets).toBe(2);
      expect((await page.importBackup(file)).ruleSets).toBe(0);
      expect(await names()).toEqual(saved.toSorted());
    },
  );

  test('all come back, once, when their names are taken', async () => {
    for (const name of LONG_NAMES) await page.saveRuleSet(named(name, 6000));
    const file = backup(
      [],
      LONG_NAMES.map((name) => named(name)),
    );
    expect(await page.importBackup(file)).toMatchObject({ ruleSets: 2, renamedRuleSets: 2 });
    expect((await page.importBackup(file)).ruleSets).toBe(0);
  });

  test('keep their own names before another is numbered', async () => {
    await page.saveRuleSet(named('Cabin', 6000));
    await page.importBackup(backup([], [named('Cabin'), named('Cabin 2')]));
    expect(await names()).toEqual(['Cabin', 'Cabin 2', 'Cabin 3']);
  });
});

describe('a rematch', () => {
  const CABIN = { ...PRESETS.zilch, name: 'Cabin', target: 5000 };
  async function rematch(game) {
    await page.loadPeopleAndRules();
    return page.currentRematchOf(game);
  }

  test('follows every edit of its saved rules, even to their name', async () => {
    const edited = { ...CABIN, name: 'Lodge', target: 2000 };
    for (const rules of [CABIN, { ...CABIN, target: 3000 }, edited])
      await page.saveRuleSet({ id: 'set', rules });
    const players = [500, 2500].map((headStart, index) => ({
      id: 'AB'[index],
      name: 'AB'[index],
      headStart,
    }));
    const setup = await rematch({ ...start(CABIN), players });
    expect(setup.rules).toEqual(edited);
    expect(setup.players.map(({ headStart }) => headStart)).toEqual([500, undefined]);
  });

  test('keeps rules that only share a name with saved ones', async () => {
    await page.saveRuleSet({ id: 'set', rules: { ...CABIN, target: 3000 } });
    expect((await rematch(start(CABIN))).rules).toEqual(CABIN);
  });

  test('follows an edit that was made under an older format', async () => {
    const rules = { ...CABIN, target: 3000 };
    await page.transact((db) => db.ruleSets.put({ id: 'set', rules }));
    expect((await rematch(start(CABIN))).rules).toEqual(rules);
  });
});

describe('people and deleted games', () => {
  const [AB, AC] = [start('tavern', 'AB'), start('tavern', 'AC')];
  const ids = async () => [...(await page.register.load()).keys()];

  test('a person is forgotten with their last game, and no sooner', async () => {
    await merges(AB, AC);
    for (const { id } of [AB, AC]) await page.deleteGame(id);
    await page.eraseGames([AB.id]);
    expect(await ids()).toEqual(['A', 'C']);
  });

  test('a person stays while a record that was merged into them has a game', async () => {
    await merges(AB, AC);
    const people = await page.register.load();
    await page.register.save([mergedInto(people.get('C'), people.get('B'), NOW)]);
    await page.deleteGame(AB.id);
    await page.eraseGames([AB.id]);
    expect(await ids()).toEqual(['A', 'B', 'C']);
  });

  test('a name is free when an older version left its owner behind with no game', async () => {
    const { renamePerson } = await import('$lib/storage/library/renaming');
    await merges(AB);
    await page.register.save([newPerson({ id: 'Z', name: 'Zed' })]);
    await renamePerson((await page.register.load()).get('A'), 'Zed');
    expect([...page.register.people.values()].map(({ name }) => name)).toEqual(['Zed', 'B']);
  });

  test('a rename does not merge two who met in a deleted game', async () => {
    const { renameEverywhere } = await import('$lib/storage/library/renaming');
    await merges(AB);
    await page.deleteGame(AB.id);
    await renameEverywhere({ id: 'A', name: 'A' }, 'B', { id: 'B', name: 'B' });
    expect(page.register.people.get('A')).toMatchObject({ name: 'A', sameAs: null });
  });

  test('an erased game that is imported again separates two who were merged meanwhile', async () => {
    await merges(AB, { ...start('tavern', 'CD'), starter: 'C' });
    const people = await page.register.load();
    await page.register.save([mergedInto(people.get('C'), people.get('A'), NOW)]);
    expect((await page.importBackup(backup([AC]))).people).toEqual([
      { code: 'separated', name: 'C', person: 'A' },
    ]);
  });
});
