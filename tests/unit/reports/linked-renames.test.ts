import { describe, expect, test } from 'vitest';
import { mergePeople } from '$lib/reports/people/merge';
import { everyoneIn, newPerson, peopleFrom, personOf, renamed } from '$lib/reports/people/people';
import { summaryOf } from '$lib/reports/summary';
import { NOW, attempt, start, value } from '../support/table';

const person = (name, id = name) => newPerson({ id, name });
const [A, B, ANN] = ['A', 'B', 'Ann'].map((name) => person(name));
const namesOf = (people) =>
  everyoneIn(people)
    .map(({ name }) => name)
    .sort()
    .join(' ');

const TEAMS = {
  ...start('farkel', 'AB'),
  players: [
    { id: 'B', name: 'B', partners: [{ id: 'A', name: 'A' }] },
    { id: 'C', name: 'C' },
  ],
  starter: 'B',
};

/** The game after each step: a new name for A, U for Undo, or R to reverse the last entry. */
function stages(game, steps) {
  return steps.split(' ').map((step, index) => {
    const members = [B, { id: 'A', name: step }].map(({ id, name }) => ({ id, name }));
    const intent =
      { U: { kind: 'undo' }, R: { kind: 'reversal', target: game.entries.length - 1 } }[step] ??
      (game.players[0].partners
        ? { kind: 'lineUp', player: 'B', members }
        : { kind: 'rename', player: 'A', name: step });
    game = value(attempt(game, intent, NOW + 1000 * (index + 1)));
    return game;
  });
}

function received(known, games, others = []) {
  return games.reduce(
    (people, game) =>
      mergePeople(people, { people: [], games: [game] }, [summaryOf(game), ...others]),
    peopleFrom(known),
  );
}

describe.each([
  ['alone', start('farkel', 'AB')],
  ['in a team', TEAMS],
])('a player %s', (_, game) => {
  test.each([
    ['Nan', 'Nan'],
    ['Nan U', 'A'],
    ['Nan R', 'A'],
    ['Nan R R', 'Nan'],
    ['Nan A', 'A'],
    ['Nan Nat U', 'Nan'],
    ['Nan Nat U U', 'A'],
    ['Nan U Nat', 'Nat'],
  ])('after %s is %s, whichever links came before', (steps, expected) => {
    const all = stages(game, steps);
    for (const known of [[A, B], []])
      for (let sent = 0; sent < 2 ** (all.length - 1); sent++) {
        const links = [...all.filter((_, index) => sent & (2 ** index)), all.at(-1)];
        expect(personOf(received(known, links), A).name).toBe(expected);
      }
  });
});

const [asAnn, undoneAnn] = stages(start('farkel', 'AB'), 'Ann U');

test('an undone name leads to nobody, and an older link does not bring it back', () => {
  const people = received([A, B], [asAnn, undoneAnn, asAnn]);
  expect(people.get('A')).toMatchObject({ name: 'A', formerNames: [] });
});

test('an undone rename parts the two whom it joined', () => {
  for (const known of [[A, B, ANN], [ANN]]) {
    expect(namesOf(received(known, [asAnn]))).toBe('Ann B');
    expect(namesOf(received(known, [asAnn, undoneAnn]))).toBe('A Ann B');
  }
});

test('a rename does not give one name to two who have met', () => {
  expect(namesOf(received([A, B, ANN], [asAnn], [{ players: [A, ANN] }]))).toBe('A Ann B');
});

test('an undo leaves alone a name that was chosen here, before the rename or after the undo', () => {
  for (const time of [NOW, NOW + 5000])
    expect(namesOf(received([renamed(A, 'Ann', time), B], [undoneAnn]))).toBe('Ann B');
});

test('a newcomer’s first name in the game becomes a former name', () => {
  expect(received([], [asAnn]).get('A')).toMatchObject({ name: 'Ann', formerNames: ['A'] });
});
