import { describe, expect, test } from 'vitest';
import { peopleInFormat1 } from '$lib/formats/format-1';
import { checkName, isStorableName, tidyName } from '$lib/game/names';
import { rematchOf } from '$lib/game/new-game';
import { replay } from '$lib/game/replay/replay';
import { likelyOurs, recordsFor } from '$lib/reports/people/link-players';
import { withPlayersOf } from '$lib/reports/people/matching';
import { mergedInto, newPerson, peopleFrom, personOf, renamed } from '$lib/reports/people/people';
import { findByName } from '$lib/reports/people/search';
import { gamesWithin, seasonTable } from '$lib/reports/people/season';
import { careersOf, sumOfTurns } from '$lib/reports/people/statistics';
import { matchTypedNames } from '$lib/reports/people/typed-names';
import { summaryOf } from '$lib/reports/summary';
import { tableColours } from '$lib/ui/kit/controls/colours';
import { NOW, change, start, taps } from '../support/table';

const ended = (rules, text, letters = 'AB') =>
  change(taps(start(rules, letters), text), { kind: 'end' });
const seated = (...names) => ({
  players: names.map((name) => ({ id: name.split('=')[0], name: name.split('=').at(-1) })),
});
const peopleIn = (games, known = []) => withPlayersOf(peopleFrom(known), games);
const records = (games) =>
  careersOf(peopleIn(games), games).map(({ player, games, wins, byRules }) => [
    player.name,
    games,
    wins,
    sumOfTurns([...byRules.values()]).banked,
  ]);

describe('careers', () => {
  const renamed = change(ended('farkel', '123456 B =300 B F'), {
    kind: 'rename',
    player: 'A',
    name: 'Zoë',
  });
  const games = [
    renamed,
    ended('farkel', '=200 B =900 B'),
    ended('zilch', '=400 B F'),
    taps(start('zilch', 'AB'), '=600 B'),
  ].map(summaryOf);

  test('are one person’s after a rename, with rule sets kept apart', () => {
    const [zoe] = careersOf(peopleIn(games), games);
    expect(zoe).toMatchObject({ player: { name: 'Zoë' }, games: 3, wins: 2 });
    expect([...zoe.rivals.values()]).toMatchObject([{ ahead: 2, behind: 1, level: 0 }]);
    expect([...zoe.byRules.values()]).toEqual([
      {
        ruleSets: [{ preset: 'farkel', changed: false }],
        turns: 3,
        banked: 1200,
        best: 1000,
        farkles: 1,
        hotDice: 1,
      },
      {
        ruleSets: [{ preset: 'zilch', changed: false }],
        turns: 2,
        banked: 1000,
        best: 600,
        farkles: 0,
        hotDice: 0,
      },
    ]);
  });

  test('make a season table that sorts by any column, and filters by date and rules', () => {
    const careers = careersOf(peopleIn(games), games);
    const sorted = (column, isReversed = false) =>
      seasonTable(careers, { column, isReversed }).map(
        ({ rank, person }) => `${rank} ${person.name}`,
      );
    expect([sorted('wins'), sorted('wins', true), sorted('games'), sorted('name')]).toEqual([
      ['1 Zoë', '2 B'],
      ['1 B', '2 Zoë'],
      ['1 Zoë', '1 B'],
      ['2 B', '1 Zoë'],
    ]);
    expect(
      [{ rulesId: games[2].rulesId }, { from: NOW }, { until: NOW }].map(
        (filter) => gamesWithin(games, filter).length,
      ),
    ).toEqual([2, 4, 0]);
  });

  const handOver = { kind: 'handOver', player: 'A', person: 'N', name: 'New' };

  test('keep their own turns when a seat is handed over, and the win goes with the seat', () => {
    const game = change(taps(change(taps(start('farkel', 'AB'), '=500 B F'), handOver), '=200 B'), {
      kind: 'end',
    });
    expect(records([summaryOf(game)])).toEqual([
      ['New', 1, 1, 200],
      ['B', 1, 0, 0],
      ['A', 0, 0, 500],
    ]);
    expect(rematchOf(game).players[0]).toEqual({ id: 'N', name: 'New' });
  });

  test('gain a whole finished game that is handed over', () => {
    expect(records([summaryOf(change(ended('farkel', '=500 B F'), handOver))])).toEqual([
      ['New', 1, 1, 500],
      ['B', 1, 0, 0],
    ]);
  });

  test('go on for one who handed a seat over and joins again', () => {
    const game = change(change(start('farkel', 'AB'), handOver), {
      kind: 'join',
      player: 'A',
      name: 'A',
    });
    expect(replay(game).players.map(({ next }) => next.id)).toEqual(['N', 'B', 'A']);
  });
});

describe('a player with no record', () => {
  const nan = renamed(newPerson({ id: 'a', name: 'Ann' }), 'Nan', NOW);
  const whoIs = (people, id) => personOf(people, { id, name: '' }).id;

  test('is the person who has or had that name', () => {
    const people = peopleIn([seated('x=ann', 'b=Bo'), seated('y=Nan', 'b=Bo')], [nan]);
    expect(['x', 'y', 'b'].map((id) => whoIs(people, id))).toEqual(['a', 'a', 'b']);
  });

  test('is somebody else if the two have met', () => {
    expect(whoIs(peopleIn([seated('x=Ann', 'a=Nan')], [nan]), 'x')).toBe('x');
  });

  test('is ours by a present name before another is by an old one', () => {
    const people = peopleIn([seated('x=Ann', 'y=Nan')], [nan]);
    expect(['x', 'y'].map((id) => whoIs(people, id))).toEqual(['x', 'a']);
  });

  test('in format 1 was matched only by the same letters', () => {
    const people = peopleFrom(
      peopleInFormat1([
        seated('a=Nan', 'o=O’Neil'),
        seated('a=Ann', "p=O'Neil"),
        seated('n=nan', 'x=Ann'),
      ]),
    );
    expect([...'aopnx'].map((id) => whoIs(people, id)).join('')).toBe('aopax');
  });
});

describe('people who were renamed or merged', () => {
  const [bob, eve, evie] = ['Bob', 'Eve', 'Evie'].map((name) => newPerson({ id: name, name }));
  const people = peopleFrom([renamed(bob, 'Robert', NOW), eve, mergedInto(evie, eve, NOW)]);

  // A name with ! is one that the table said is someone else.
  test.each([
    ['bob Evie Zed', ['Robert', 'Eve', undefined]],
    ['Bob Robert', [undefined, 'Robert']],
    ['Bob! Evie', [undefined, 'Eve']],
  ])('are found by an old name, once for each table: %s', (typed, expected) => {
    const names = typed
      .split(' ')
      .map((name) => ({ name: name.replace('!', ''), isSomeoneElse: name.endsWith('!') }));
    expect(matchTypedNames(people, names).map(({ person }) => person?.name)).toEqual(expected);
  });

  test('are suggested for a link’s players only if it has more than one of them', () => {
    const games = [seated('x=Eve', 'y=Zed'), seated('x=Eve', 'y=Bob'), seated('x=Eve', 'Bob')];
    expect(games.map((game) => likelyOurs(people, game))).toEqual([[], ['x', 'y'], ['x']]);
  });

  test('keep their names to themselves when a link’s namesakes are other people', () => {
    const records = recordsFor(people, seated('x=Eve', 'y=Bob', 'z=Zed'), ['y'], NOW);
    expect(records.map(({ name, sameAs }) => [name, sameAs])).toEqual([
      ['Eve (2)', null],
      ['Bob', 'Bob'],
      ['Zed', null],
    ]);
  });

  test('are never their own rival', () => {
    const games = [seated('Eve', 'Evie')];
    expect(withPlayersOf(people, games).get('Evie').sameAs).toBeNull();
  });
});

test('games are found by who played, so that Ann’s are not Joanna’s', () => {
  const games = [seated('a=Ann', 'b=Zoë'), seated('j=Joanna', 'b=Zoë'), seated('a=Annie', 'c=Cy')];
  const found = (text) =>
    findByName(peopleIn(games), games, text).map((game) => games.indexOf(game));
  expect(['ann', 'an', 'ZOE', 'annie', 'Quinn'].map(found)).toEqual([
    [0, 2],
    [0, 1, 2],
    [0, 1],
    [0, 2],
    [],
  ]);
});

test('games are found by a former name, even one that no game shows or that another has now', () => {
  const robert = renamed(renamed(newPerson({ id: 'r', name: 'Bob' }), 'Bertie', 1), 'Robert', 2);
  const known = [robert, newPerson({ id: 'b', name: 'Bob' })];
  const games = [seated('r=Robert'), seated('b=Bob'), seated('c=Bobby')];
  const found = (text) =>
    findByName(peopleIn(games, known), games, text).map((game) => games.indexOf(game));
  expect(['Bertie', 'tie', 'bob'].map(found)).toEqual([[0], [0], [0, 1]]);
});

describe('a new name', () => {
  test.each([
    ["O'Neil", 'O’Neil'],
    ['Ann', 'A\u200bnn\u2060'],
    ['Ann', '\u202eAnn\u200d'],
    ['Ann', 'Ａｎｎ'],
    ['Ann', '\u0410nn'],
    ['Mary-Jo', 'mary–jo'],
    ['❤', '❤\ufe0f'],
  ])('%s is the same as %s', (name, other) => {
    expect(checkName(other, [name])?.code).toBe('duplicateName');
  });

  test.each(['\u200b', '\u3164', '\u2800', '\u200d\ufe0f', '\u0301', '\u202e'])(
    'with nothing visible is refused, case %#',
    (name) => {
      expect(checkName(name, []).code).toBe('invisibleName');
      expect(isStorableName(name)).toBe(true);
    },
  );

  test('keeps its emoji whole, and counts each as one letter', () => {
    const family = '👨‍👩‍👧‍👦';
    expect(tidyName(` ${family}\u202e `)).toBe(family);
    expect([checkName(family.repeat(40), []), isStorableName(family.repeat(40))]).toEqual([
      null,
      true,
    ]);
    expect(checkName('Вова', ['Boba'])).toBeNull();
  });
});

test('a chosen colour goes to the first who chose it, and the others take what is free', () => {
  expect(tableColours([null, null, null])).toEqual([0, 1, 2]);
  expect(new Set(tableColours([null, 0, 0, null])).size).toBe(4);
  expect(tableColours([null, 0, 5])[1]).toBe(0);
});
