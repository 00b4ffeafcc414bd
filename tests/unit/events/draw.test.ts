import { expect, test } from 'vitest';
import { arrival } from '$lib/events/changes';
import { drawGame } from '$lib/events/draw/draw';
import { tableSizes } from '$lib/events/draw/tables';
import { suggestedTable } from '$lib/events/reseating';
import { value } from '../support/table';
import { Evening } from './evening';

const namesAt = (evening) =>
  evening.game.tables.map(({ seats }) => seats.map(evening.nameOf).sort());
const spread = (counts) => Math.max(...counts) - Math.min(...counts);

function timesEach(evening, holds) {
  const tables = evening.state.games.flatMap((game) => game.tables);
  return [...evening.state.people.keys()].map(
    (id) => tables.filter(({ seats }) => holds(seats, id)).length,
  );
}

test('tables differ by at most one, and nobody sits alone', () => {
  for (let people = 2; people <= 200; people++)
    for (let size = 2; size <= 8; size++) {
      const sizes = tableSizes(people, size);
      expect(sizes.reduce((sum, each) => sum + each)).toBe(people);
      expect(spread(sizes)).toBeLessThanOrEqual(1);
      expect(sizes.at(-1)).toBeGreaterThan(1);
      expect(sizes[0]).toBeLessThanOrEqual(Math.max(size, 3));
    }
});

test.each([
  [16, 5],
  [24, 5],
  [32, 6],
  [200, 6],
])('%i people play %i games at tables of four, and nobody meets twice', (people, games) => {
  for (const seed of [1, 2, 3]) {
    const evening = new Evening(people, { games }, { seed }).drawAll();
    expect(evening.repeats).toBe(0);
    expect(new Set(timesEach(evening, (seats, id) => seats.includes(id)))).toEqual(
      new Set([games]),
    );
  }
});

test('where repeats cannot be avoided, there are as few as can be', () => {
  // Each later table of four has two pairs from the two tables of the first game.
  expect(new Evening(8, { games: 2 }).drawAll().repeats).toBe(4);
});

test.each(['mix', 'standing'])('short tables and first seats are shared out: %s', (seating) => {
  const evening = new Evening(23, { games: 6, seating }).drawAll();
  const short = timesEach(evening, (seats, id) => seats.length === 3 && seats.includes(id));
  expect(spread(short)).toBeLessThanOrEqual(seating === 'mix' ? 1 : 2);
  expect(spread(timesEach(evening, (seats, id) => seats[0] === id))).toBeLessThanOrEqual(2);
});

test('by standing, the leaders sit together', () => {
  const evening = new Evening(8, { seating: 'standing' });
  evening.typeAll((number) => 1000 * number);
  evening.next();
  expect(namesAt(evening)).toEqual([
    ['P5', 'P6', 'P7', 'P8'],
    ['P1', 'P2', 'P3', 'P4'],
  ]);
});

test.each(['mix', 'standing'])('whoever is fixed to a table stays there: %s', (seating) => {
  const evening = new Evening(14, { games: 4, seating });
  const fixed = { P1: 2, P2: 2, P14: 0 };
  for (const [name, table] of Object.entries(fixed))
    evening.add({ kind: 'fix', person: evening.idOf(name), table });
  for (let game = 2; game <= 4; game++) {
    evening.typeAll((number) => 1000 * ((number * game) % 11));
    evening.next();
    for (const [name, table] of Object.entries(fixed))
      expect(namesAt(evening)[table]).toContain(name);
    expect(new Set(namesAt(evening).flat()).size).toBe(14);
  }
});

test('people arrive late, sit one game out and leave', () => {
  const evening = new Evening(7);
  evening.add(value(arrival(evening.state, ' Zed ')));
  expect(arrival(evening.state, 'zed').refusal.code).toBe('duplicateName');
  expect(suggestedTable(evening.state, evening.state.people.get(evening.idOf('Zed'))).table).toBe(
    1,
  );
  evening.add({ kind: 'presence', person: evening.idOf('P1'), presence: 'sitsOut' });
  evening.add({ kind: 'presence', person: evening.idOf('P2'), presence: 'left' });
  evening.next();
  evening.add(drawGame(evening.state, 2, evening.random));
  expect(namesAt(evening).flat().sort()).toEqual(['P3', 'P4', 'P5', 'P6', 'P7', 'Zed']);
  evening.next();
  expect(namesAt(evening).flat().sort()).toEqual(['P1', 'P3', 'P4', 'P5', 'P6', 'P7', 'Zed']);
});

test('the final table has the leaders who are still there, and anyone level with the last of them', () => {
  const evening = new Evening(8, { games: 1, hasFinalTable: true });
  evening.typeAll((number) => 1000 * (number === 3 ? 4 : number));
  evening.add({ kind: 'presence', person: evening.idOf('P8'), presence: 'left' });
  evening.next();
  expect(namesAt(evening)).toEqual([['P3', 'P4', 'P5', 'P6', 'P7']]);
});
