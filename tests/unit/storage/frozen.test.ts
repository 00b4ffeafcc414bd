import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { unpackGame } from '$lib/formats/links/game-link';
import { readRulesQuery } from '$lib/formats/links/rules-link';
import { restoreRoom } from '$lib/sharing/formats/stored-room';
import { restoreGame } from '$lib/formats/restore';
import { reduce } from '$lib/game/reduce';
import { replay } from '$lib/game/replay/replay';
import { isCounted, turnLines } from '$lib/game/replay/state';
import { parseTaps } from '$lib/game/turn/taps';
import { PRESETS } from '$lib/rules/presets';
import { totals, up, value } from '../support/table';
import { openPage, wipeDevice } from './device';

// What released versions wrote. These files never change: a new format gets a new one.
const frozen = (name) => readFileSync(`tests/frozen/${name}`, 'utf8');
const CABIN = { ...PRESETS['joey-bernie'], name: 'Zoë’s cabin', target: 5000, fullHouse: 750 };

function expectWhole(game) {
  expect(replay(game).players.map(({ name }) => name)).toEqual(['Annie', '李小龍', 'Zoë', 'Dev']);
  expect(totals(game)).toEqual([2650, 650, 1400, 0]);
  expect(replay(game).rules).toEqual(CABIN);
  expect(up(game)).toBe('ann');
  expect(game.draft.taps).toBe('3 3 3 4 4');
  expect(game.advice).toBe('request');
  expect(new Set(game.entries.map(({ kind }) => kind)).size).toBe(12);
  expect(game.entries).toHaveLength(20);
}

function restoreDatabase({ name, version, stores }) {
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => {
    for (const { name, keyPath, autoIncrement, indexes, uniqueIndexes = [], rows } of stores) {
      const store = request.result.createObjectStore(name, { keyPath, autoIncrement });
      for (const index of indexes) store.createIndex(index, index);
      for (const keys of uniqueIndexes)
        store.createIndex(`[${keys.join('+')}]`, keys, { unique: true });
      for (const row of rows) store.add(row);
    }
  };
  return new Promise((resolve) => (request.onsuccess = () => resolve(request.result.close())));
}

beforeEach(wipeDevice);

test('database 1 opens whole', async () => {
  await restoreDatabase(JSON.parse(frozen('database-1.json')));
  const page = await openPage();
  expectWhole(value(await page.openGame('frozen1')).game);
  expect(await page.savedRuleSets()).toEqual([{ id: 'cabin', rules: CABIN }]);
  expect([...(await page.register.load()).values()].map(({ name }) => name).sort()).toEqual([
    'Annie',
    'Dev',
    'Zoë',
    '李小龍',
  ]);
  expect((await page.allGames()).games).toMatchObject([
    { id: 'frozen1', stage: 'round', damaged: false },
  ]);
});

test('journal 1 is applied to it', async () => {
  await restoreDatabase(JSON.parse(frozen('database-1.json')));
  Object.assign(localStorage, JSON.parse(frozen('journal-1.json')));
  const { game } = value(await (await openPage()).openGame('frozen1'));
  expect(totals(game)).toEqual([3400, 650, 1400, 0]);
  expect(game.draft.taps).toBe('1');
  expect(Object.keys(localStorage)).toEqual([]);
});

test('backup 1 opens whole', async () => {
  const { games, ruleSets } = value(
    await (await openPage()).readBackup(new Blob([frozen('backup-1.json')])),
  );
  expectWhole(games[0]);
  expect(ruleSets).toEqual([{ id: 'cabin', rules: CABIN }]);
});

test('game link 1 and rules link 1 open whole', async () => {
  expectWhole(value(await unpackGame(frozen('game-link-1.txt'))));
  expect(value(readRulesQuery(new URLSearchParams({ rules: frozen('rules-link-1.txt') })))).toEqual(
    CABIN,
  );
});

test('a game of database 1 is played on, and stored in the present format', async () => {
  await restoreDatabase(JSON.parse(frozen('database-1.json')));
  const active = value(await (await openPage()).openGame('frozen1'));
  active.act({ kind: 'taps', taps: parseTaps('B') });
  await active.save();
  expect(value(await (await openPage()).openGame('frozen1')).game).toEqual(active.game);
  expect(totals(active.game)).toEqual([3400, 650, 1400, 0]);
});

test('games of format 1 with every kind of change keep their turns, totals and winners', () => {
  for (const { game, expected } of JSON.parse(frozen('eventful-games-1.json'))) {
    const state = replay(value(restoreGame(game, 1)));
    expect({
      counted: turnLines(state)
        .filter(isCounted)
        .map(({ seq }) => seq),
      totals: state.players.map(({ total }) => total),
      winners: state.winners?.toSorted() ?? null,
      up: state.up?.id ?? null,
    }).toEqual(expected);
  }
});

describe('format 2', () => {
  const RULES = {
    ...PRESETS['joey-bernie'],
    name: 'Zoë’s cabin',
    target: 5000,
    piggyback: 'anyone',
    piggybackPenalty: 100,
    exactFinish: true,
    instantWin: 'ones',
    confirm: true,
    extendAlike: true,
    lastDieTries: 2,
    blankPenalty: 200,
    streakWipes: true,
  };
  const [{ id }] = JSON.parse(frozen('backup-2.json')).games;

  function expectTeams(game, draft = '4 4 4 2 3 6 R 4') {
    const state = replay(game);
    expect(state.players.map(({ name }) => name)).toEqual(['Annie & 李小龍', 'Zoë & Dev']);
    expect(turnLines(state).map(({ change }) => change)).toEqual([650, 750, -200, 0, 500, 600, 0]);
    expect(totals(game)).toEqual([950, 2350]);
    expect(state.rules).toEqual(RULES);
    expect(state.up.next.name).toBe('Dev');
    expect(game.draft.taps).toBe(draft);
  }

  test('its database opens whole', async () => {
    await restoreDatabase(JSON.parse(frozen('database-2.json')));
    const page = await openPage();
    expectTeams(value(await page.openGame(id)).game);
    expect(await page.savedRuleSets()).toMatchObject([{ rules: RULES }]);
    expect([...(await page.register.load()).values()]).toContainEqual(
      expect.objectContaining({ name: 'Annie', formerNames: ['Ann'] }),
    );
  });

  test('its journal is applied to that', async () => {
    await restoreDatabase(JSON.parse(frozen('database-2.json')));
    Object.assign(localStorage, JSON.parse(frozen('journal-2.json')));
    expectTeams(value(await (await openPage()).openGame(id)).game, '4 4 4 2 3 6 R 4 5 2 1');
  });

  test('its backup opens whole', async () => {
    const backup = value(await (await openPage()).readBackup(new Blob([frozen('backup-2.json')])));
    expectTeams(backup.games[0]);
    expect(backup.ruleSets).toMatchObject([{ rules: RULES }]);
    expect(backup.people).toHaveLength(4);
  });

  test('its links open whole', async () => {
    expectTeams(value(await unpackGame(frozen('game-link-2.txt'))));
    expect(value(readRulesQuery(new URLSearchParams(frozen('rules-link-2.txt'))))).toEqual(RULES);
  });
});

describe('format 3', () => {
  const [{ id }] = JSON.parse(frozen('backup-3.json')).games;
  const FILMED = '1c +2c +2c +3c +4c +6c';

  function expectShared(game, draft = FILMED) {
    expect(totals(game)).toEqual([600, 750]);
    expect(game.entries.map(({ by }) => by)).toEqual([
      { number: 1, name: null },
      { number: 2, name: 'Zoë' },
    ]);
    expect(game.entries[0].play.throws).toMatchObject([
      { faces: [1, 2, 3, 5, 5, 5], byCamera: true },
    ]);
    expect(game.draft.taps).toBe(draft);
  }

  test('its database opens whole', async () => {
    await restoreDatabase(JSON.parse(frozen('database-3.json')));
    expectShared(value(await (await openPage()).openGame(id)).game);
  });

  test('its journal is applied to that, and its room has the tap that was waiting', async () => {
    await restoreDatabase(JSON.parse(frozen('database-3.json')));
    Object.assign(localStorage, JSON.parse(frozen('journal-3.json')));
    const { game } = value(await (await openPage()).openGame(id));
    expectShared(game, `${FILMED} R 5`);
    const { ids, pending, name } = value(restoreRoom(frozen('room-3.json')));
    expect([ids.local, name]).toEqual([id, 'Zoë']);
    expectShared(value(reduce(game, pending[0])), `${FILMED} R 5 1`);
  });

  test('its backup and its link open whole', async () => {
    const backup = value(await (await openPage()).readBackup(new Blob([frozen('backup-3.json')])));
    expectShared(backup.games[0]);
    expectShared(value(await unpackGame(frozen('game-link-3.txt'))));
  });
});

describe('format 4', () => {
  const AT = 1_800_000_000_000;
  const EDITED = { ...PRESETS.farkel, name: 'Zoë’s cabin', target: 6000 };

  function expectGame(game) {
    expect(replay(game).players.map(({ name }) => name)).toEqual(['Robert', 'Zoë']);
    expect([totals(game), up(game), game.draft.taps]).toEqual([[600, 700], 'zoe', '1 5']);
    expect(game.entries).toHaveLength(8);
    expect(game.entries.find(({ kind }) => kind === 'ruling').madeIn).toBe(4);
  }

  async function expectLibrary(page) {
    const { game } = value(await page.openGame('frozen4'));
    expectGame(game);
    await page.loadPeopleAndRules();
    expect([game.rules.target, page.currentRematchOf(game).rules]).toEqual([5000, EDITED]);
    expect(await page.savedRuleSets()).toMatchObject([{ formerVersions: [expect.any(Number)] }]);
    expect([...page.register.people.values()]).toMatchObject([
      {
        name: 'Robert',
        formerNames: ['Bob'],
        colour: 3,
        changedAt: { name: AT + 1000, colour: AT + 2000 },
      },
      { name: 'Zoë', sameAs: null, changedAt: { sameAs: AT + 3000 } },
      { name: 'Zoey', sameAs: 'zoe', changedAt: { sameAs: AT + 4000 } },
    ]);
  }

  test('its database opens whole', async () => {
    await restoreDatabase(JSON.parse(frozen('database-4.json')));
    await expectLibrary(await openPage());
    const { allFacts } = await import('$lib/storage/library/event-facts');
    expect(await allFacts()).toEqual(JSON.parse(frozen('event-1.json')).eventFacts);
  });

  test('its journal is applied to that', async () => {
    await restoreDatabase(JSON.parse(frozen('database-4.json')));
    Object.assign(localStorage, JSON.parse(frozen('journal-4.json')));
    const { game } = value(await (await openPage()).openGame('frozen4'));
    expect([totals(game), up(game), game.draft.taps]).toEqual([[600, 850], 'bob', '5']);
  });

  test('its backup is imported whole', async () => {
    const page = await openPage();
    await page.importBackup(value(await page.readBackup(new Blob([frozen('backup-4.json')]))));
    await expectLibrary(page);
  });

  test('its link opens whole', async () => {
    expectGame(value(await unpackGame(frozen('game-link-4.txt'))));
  });

  test('its games from paper, abandoned and played alone open whole', async () => {
    const page = await openPage();
    const backup = value(await page.readBackup(new Blob([frozen('shorter-games-4.json')])));
    await page.importBackup(backup);
    const opened = async (id) => value(await (await openPage()).openGame(id)).game;
    const paper = await opened('paper');
    expect(totals(paper)).toEqual([3750, -1500, 900]);
    expect(replay(paper)).toMatchObject({
      winners: ['A'],
      round: 7,
      rules: { rounds: 10, bankDice: 2 },
    });
    expect(replay(await opened('abandoned'))).toMatchObject({ winners: [], isAbandoned: true });
    expect((await page.allGames()).games).toContainEqual(
      expect.objectContaining({ id: 'alone', soloScore: { code: 'turns', value: 2 } }),
    );
  });
});
