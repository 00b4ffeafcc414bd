import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { peopleChanges } from '$lib/reports/people/changes';
import { mergePeople } from '$lib/reports/people/merge';
import {
  coloured,
  everyoneIn,
  keptApart,
  mergedInto,
  newPerson,
  peopleFrom,
  personOf,
  renamed,
} from '$lib/reports/people/people';
import { SEEDED } from '../support/arbitraries';
import { NOW, change, start, undone } from '../support/table';

const person = (name, id = name) => newPerson({ id, name });
const [BOB, EVE, EVIE] = ['Bob', 'Eve', 'Evie'].map((name) => person(name));
const undated = ({ changedAt, ...record }) => record;

const merge = (ours, theirs, games = []) =>
  mergePeople(peopleFrom(ours), { people: theirs, games: [] }, games);
const changes = (ours, ...rest) => peopleChanges(peopleFrom(ours), merge(ours, ...rest));
const listed = (people) =>
  everyoneIn(people)
    .map(({ name, colour }) => (colour === null ? name : `${name}:${colour}`))
    .sort()
    .join(' ');

describe('the latest change wins, whichever phone imports', () => {
  test.each([
    ['a rename', [BOB], [renamed(BOB, 'Robert', 1)], 'Robert'],
    ['two renames', [renamed(BOB, 'Rob', 2)], [renamed(BOB, 'Robert', 1)], 'Rob'],
    [
      'a rename and back',
      [renamed(BOB, 'Rob', 1)],
      [renamed(renamed(BOB, 'Rob', 1), 'Bob', 2)],
      'Bob',
    ],
    [
      'a rename by a clock that is behind',
      [renamed(BOB, 'Rob', 900)],
      [renamed(renamed(BOB, 'Rob', 900), 'Bert', 5)],
      'Bert',
    ],
    ['a name and a colour', [coloured(BOB, 3, 2)], [renamed(BOB, 'Robert', 1)], 'Robert:3'],
    ['a colour given up', [coloured(BOB, 3, 1)], [coloured(BOB, null, 2)], 'Bob'],
    ['a merge', [EVE, EVIE], [EVE, mergedInto(EVIE, EVE, 1)], 'Eve'],
    [
      'a merge that was undone',
      [EVE, mergedInto(EVIE, EVE, 1)],
      [keptApart(EVE, 2), keptApart(EVIE, 2)],
      'Eve Evie',
    ],
    [
      'merges in both directions',
      [EVE, mergedInto(EVIE, EVE, 1)],
      [mergedInto(EVE, EVIE, 2), EVIE],
      'Evie',
    ],
    [
      'a rename before a merge',
      [EVE, mergedInto(EVIE, EVE, 2)],
      [EVE, renamed(EVIE, 'Evelyn', 1)],
      'Eve',
    ],
    [
      'a rename after a merge',
      [EVE, mergedInto(EVIE, EVE, 2)],
      [EVE, renamed(EVIE, 'Evelyn', 3)],
      'Evelyn',
    ],
    [
      'a rename of somebody whom each phone first knew by another id',
      [BOB, { ...person('Bob', 'b2'), sameAs: 'Bob' }],
      [{ ...BOB, sameAs: 'b2' }, renamed(person('Bob', 'b2'), 'Robert', 1)],
      'Robert',
    ],
    [
      'a merge of somebody whom the other phone matched by name',
      [person('Evie', 'e2'), { ...EVIE, sameAs: 'e2' }],
      [EVE, mergedInto(EVIE, EVE, 1)],
      'Eve',
    ],
    [
      'a rename to a name that was typed as new meanwhile',
      [BOB, person('Robert')],
      [renamed(BOB, 'Robert', 1)],
      'Robert',
    ],
    [
      'a rename of somebody with an id on each phone',
      [BOB],
      [renamed(person('Bob', 'b2'), 'Robert', 1)],
      'Robert',
    ],
    [
      'the same with no time',
      [BOB],
      [undated(renamed(person('Bob', 'b2'), 'Robert', 1))],
      'Robert',
    ],
    [
      'changes from before they had times',
      [BOB, EVE, EVIE],
      [coloured(renamed(BOB, 'Robert', 1), 3, 1), EVE, mergedInto(EVIE, EVE, 1)].map(undated),
      'Eve Robert:3',
    ],
  ])('%s', (_, one, other, expected) => {
    expect([listed(merge(one, other)), listed(merge(other, one))]).toEqual([expected, expected]);
  });
});

test('two who met here stay apart, whatever the backup says', () => {
  const merged = [EVE, mergedInto(EVIE, EVE, 1)];
  expect(changes([EVE, EVIE], merged, [{ players: [EVE, EVIE] }])).toEqual([]);
});

test('two whom the backup keeps apart stay apart', () => {
  const robert = renamed(BOB, 'Robert', 1);
  expect(listed(merge([robert], [robert, person('Bob', 'b2')]))).toBe('Bob Robert');
});

test('a merged record’s name finds its person, whichever phone imports', () => {
  const [one, other] = [[person('Evie', 'e2')], [EVE, mergedInto(EVIE, EVE, 1)]];
  expect([merge(one, other), merge(other, one)].map((all) => everyoneIn(all).length)).toEqual([
    1, 1,
  ]);
});

test.each([
  ['they have met', [BOB], [], [{ players: [BOB, person('Robert', 'b2')] }]],
  ['the backup has a Bob of its own', [BOB], [person('Bob', 'b3')], []],
  ['both were here already', [BOB, person('Bobby', 'b2')], [], []],
])('our Bob is not a Robert who was once Bob, where %s', (_, ours, others, games) => {
  const robert = renamed(person('Bob', 'b2'), 'Robert', 1);
  expect(listed(merge(ours, [robert, ...others], games))).toBe('Bob Robert');
});

test('the report says what changed', () => {
  const [ann, cy, cyrus] = ['Ann', 'Cy', 'Cyrus'].map((name) => person(name));
  const ours = [BOB, EVE, EVIE, ann, cy, mergedInto(cyrus, cy, 1)];
  const theirs = [
    coloured(renamed(BOB, 'Robert', 2), 3, 2),
    EVE,
    mergedInto(EVIE, EVE, 2),
    person('ann', 'a2'),
    keptApart(cyrus, 2),
    person('Newcomer'),
  ];
  expect(changes(ours, theirs)).toEqual([
    { code: 'renamed', name: 'Bob', person: 'Robert' },
    { code: 'coloured', person: 'Robert' },
    { code: 'merged', name: 'Evie', person: 'Eve' },
    { code: 'separated', name: 'Cyrus', person: 'Cy' },
    { code: 'matched', person: 'Ann' },
  ]);
});

test('a rename in a game that comes alone is followed, unless it was undone or is outdated', () => {
  const game = change(start(), { kind: 'rename', player: 'A', name: 'Ann' });
  const nameAfter = (ours, imported) =>
    mergePeople(peopleFrom([ours]), { people: [], games: [imported] }, []).get('A').name;
  expect([
    nameAfter(person('A'), game),
    nameAfter(person('A'), undone(game)),
    nameAfter(renamed(person('A'), 'Nan', NOW + 1), game),
  ]).toEqual(['Ann', 'A', 'Nan']);
});

test('any two phones merge into sound records, and a phone’s own backup changes nothing', () => {
  const step = fc.tuple(fc.nat(3), fc.nat(4), fc.nat(4), fc.boolean());
  const everyone = [...'ABCDE'].map((name) => person(name));
  const phone = fc.array(step, { maxLength: 8 }).map((steps) => {
    const people = new Map(peopleFrom(everyone));
    for (const [time, [kind, first, second, isDated]] of steps.entries()) {
      const [one, other] = [first, second].map((index) => personOf(people, everyone[index]));
      const record = [
        renamed(one, `${one.id}${second}`, time + 1),
        coloured(one, second, time + 1),
        one === other ? one : mergedInto(one, other, time + 1),
        keptApart(people.get(everyone[first].id), time + 1),
      ][kind];
      people.set(record.id, isDated ? record : undated(record));
    }
    return [...people.values()];
  });
  fc.assert(
    fc.property(phone, phone, (ours, theirs) => {
      expect([merge(ours, ours), merge([], ours)]).toEqual([peopleFrom(ours), peopleFrom(ours)]);
      const people = merge(ours, theirs, [{ players: everyone.slice(0, 2) }]);
      expect(everyone.map((each) => personOf(people, each).sameAs)).toEqual(Array(5).fill(null));
      expect(personOf(people, everyone[0])).not.toBe(personOf(people, everyone[1]));
    }),
    { ...SEEDED, numRuns: 500 },
  );
});
