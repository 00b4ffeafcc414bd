import { describe, expect, test } from 'vitest';
import { boardOf, podiumOf, publicBoardOf } from '$lib/events/board';
import { arrival } from '$lib/events/changes';
import { reportsThat } from '$lib/events/disputes';
import { drawGame } from '$lib/events/draw/draw';
import { packCard, packResult, unpackCard, unpackResult } from '$lib/events/formats/links';
import { placePoints } from '$lib/events/ranking';
import { reportOf } from '$lib/events/reports';
import { missingTables } from '$lib/events/results';
import { eventStandings, prizesOf } from '$lib/events/standings';
import { newGame } from '$lib/game/new-game';
import { NOW, change, leave, taps, value } from '../support/table';
import { Evening, reportFor } from './evening';

const ranks = ({ state }) => eventStandings(state).map(({ rank, name }) => `${rank} ${name}`);
const missing = ({ state, game }) => missingTables(state, game).map(({ table }) => table);
const TOTALS = [4000, 3000, 2000, 1000];

describe('the standings', () => {
  test('add up the games, and level players share a place', () => {
    const evening = new Evening(4, { games: 2 });
    evening.typeAll((number) => 1000 * number);
    evening.next();
    evening.typeAll((number) => (number === 3 ? 1000 : 0));
    expect(ranks(evening)).toEqual(['1 P3', '1 P4', '3 P2', '4 P1']);
    expect(podiumOf(boardOf(evening.state)).map(({ length }) => length)).toEqual([2, 1]);
  });

  test('by places give every size of table the same average, ties or not', () => {
    for (let size = 1; size <= 9; size++)
      for (const levels of [size, 2, 1]) {
        const totals = Array.from({ length: size }, (_, seat) => seat % levels);
        const sum = totals.reduce((all, total) => all + placePoints(total, totals), 0);
        expect(sum / size).toBeCloseTo(30, 9);
      }
  });

  test('by places put a small win above a large second, and break ties by total', () => {
    const evening = new Evening(7, { ranking: 'places' });
    evening.type(0, [9000, 8000, 100, 0]);
    evening.type(1, [500, 400, 300]);
    expect(eventStandings(evening.state).map(({ total }) => total)).toEqual([
      9000, 500, 8000, 400, 100, 300, 0,
    ]);
  });

  test('by places count a missing total as last, and someone who has left not at all', () => {
    const evening = new Evening(4, { ranking: 'places' });
    const points = () => eventStandings(evening.state).map((row) => row.placePoints);
    evening.type(0, [3000, 2000, 1000]);
    expect(points()).toEqual([60, 40, 20, 0]);
    evening.add({ kind: 'presence', person: evening.game.tables[0].seats[3], presence: 'left' });
    expect(points()).toEqual([60, 30, 0]);
  });

  test('of an event that format 1 finished keep the places that it gave', () => {
    const evening = new Evening(4, { ranking: 'places' });
    evening.type(0, [3000, 2000, 1000]);
    evening.add({ kind: 'finish' });
    delete evening.facts.at(-1).format;
    evening.add();
    expect(eventStandings(evening.state).map((row) => row.placePoints)).toEqual([60, 30, 0, 0]);
  });

  test('name no winner where everyone has left, or nobody has a total', () => {
    const evening = new Evening(4);
    evening.add({ kind: 'finish' });
    expect(podiumOf(boardOf(evening.state))).toEqual([]);
    for (const person of evening.state.people.keys())
      evening.add({ kind: 'presence', person, presence: 'left' });
    expect(podiumOf(boardOf(evening.state))).toEqual([]);
  });

  test('on a board leave out the last game until the event is finished', () => {
    const evening = new Evening(4, { games: 2 });
    const shown = () => publicBoardOf(evening.state);
    expect(shown().hasStandings).toBe(false);
    evening.typeAll((number) => 1000 * number);
    evening.next();
    evening.typeAll((number) => (number === 1 ? 9000 : 0));
    expect(shown()).toMatchObject({ isHeldBack: true, rows: { 0: { name: 'P4', total: 4000 } } });
    expect(JSON.stringify(shown())).not.toContain('"total":10000');
    evening.add({ kind: 'finish' });
    expect(shown().rows[0]).toMatchObject({ name: 'P1', total: 10_000 });
  });

  test('let the final table decide its own places, and no others', () => {
    const evening = new Evening(4, { games: 1, size: 2, hasFinalTable: true });
    evening.typeAll((number) => 1000 * number);
    evening.next();
    evening.typeAll((number) => (number === 3 ? 0 : -500));
    expect(ranks(evening)).toEqual(['1 P3', '2 P4', '3 P2', '4 P1']);
  });

  test.each([{ ranking: 'places' }, { hasFinalTable: true }])(
    'follow a phone’s own places, as after an instant win, until the winner’s total is overruled: %j',
    (settings) => {
      const evening = new Evening(4, { games: 1, ...settings });
      if (settings.hasFinalTable) evening.next();
      const card = evening.card(0);
      const report = reportFor(card, TOTALS);
      [2, 3, 4, 1].forEach((rank, seat) => (report.lines[seat].rank = rank));
      evening.claim(card, report);
      expect(ranks(evening)[0]).toBe(`1 ${card.players[3].name}`);
      evening.type(0, [4050, 1500]);
      expect(ranks(evening)).toEqual(
        [3, 0, 2, 1].map((seat, place) => `${place + 1} ${card.players[seat].name}`),
      );
      evening.type(0, [4050, 1500, 2000, 1050]);
      expect(ranks(evening)[0]).toBe(`1 ${card.players[0].name}`);
    },
  );

  test('give prizes only from tables that recorded turns', () => {
    const evening = new Evening(8);
    const card = evening.card(0);
    evening.type(1, [9000, 9000, 9000, 9000]);
    expect(prizesOf(evening.state)).toEqual([]);
    evening.claim(card, reportFor(card, TOTALS));
    expect(prizesOf(evening.state)).toEqual([
      { code: 'best', value: 4000, names: [card.players[0].name] },
      { code: 'farkles', value: 3, names: [card.players[3].name] },
    ]);
  });
});

describe('a table’s result', () => {
  test('counts once, however often it comes, and an older one changes nothing', () => {
    const evening = new Evening(8);
    const card = evening.card(0);
    for (const report of [
      reportFor(card, TOTALS),
      reportFor(card, TOTALS),
      reportFor(card, [0, 0, 0, 0], { count: 9 }),
    ])
      expect(evening.claim(card, report)).toBeNull();
    evening.type(0, TOTALS);
    expect([evening.totalsOn(card), missing(evening), evening.state.corrections]).toEqual([
      TOTALS,
      [1],
      [],
    ]);
  });

  test('is taken back by Undo on the phone', () => {
    const evening = new Evening(8);
    const card = evening.card(0);
    evening.claim(card, reportFor(card, TOTALS));
    evening.claim(card, reportFor(card, TOTALS, { count: 11, isOver: false }));
    expect(missing(evening)).toEqual([0, 1]);
  });

  test('can be overruled, which stays on the record and outlasts the phone', () => {
    const evening = new Evening(8);
    const card = evening.card(0);
    evening.claim(card, reportFor(card, TOTALS));
    evening.type(0, [4500]);
    evening.claim(card, reportFor(card, [4000, 3000, 2000, 1500], { count: 11 }));
    expect(evening.totalsOn(card)).toEqual([4500, 3000, 2000, 1500]);
    expect(evening.state.corrections).toMatchObject([
      { game: 1, table: 0, before: 4000, after: 4500 },
    ]);
  });

  test('from two phones counts if they agree, and otherwise waits for the organizer', () => {
    const evening = new Evening(8);
    const card = evening.card(0);
    evening.claim(card, reportFor(card, TOTALS));
    evening.claim(card, reportFor(card, TOTALS, { phone: 'two' }));
    expect(evening.totalsOn(card)).toEqual(TOTALS);
    evening.claim(card, reportFor(card, [4000, 3000, 2000, 50], { phone: 'two', count: 11 }));
    expect(reportsThat('waiting', evening.state, evening.game.tables[0])).toHaveLength(2);
    expect([evening.totalsOn(card), missing(evening)]).toEqual([
      [0, 0, 0, 0],
      [0, 1],
    ]);
    evening.add({ kind: 'accept', draw: card.draw, table: 0, phone: 'two' });
    expect(evening.totalsOn(card)).toEqual([4000, 3000, 2000, 50]);
  });

  test('is refused from another table’s card, or one from before a new draw', () => {
    const evening = new Evening(8);
    const [own, other] = [evening.card(0), evening.card(1)];
    expect(evening.claim(other, reportFor(own, TOTALS), own)).toBe('wrongCard');
    // A card's own report cannot carry totals for people at another table either.
    evening.claim(other, reportFor(own, TOTALS, { isOver: true }));
    expect(evening.totalsOn(own)).toEqual([0, 0, 0, 0]);
    const redrawn = new Evening(8);
    const old = redrawn.card(0);
    redrawn.add(drawGame(redrawn.state, 1, redrawn.random));
    expect(redrawn.claim(old, reportFor(old, TOTALS))).toBe('oldCard');
  });

  test('for an earlier game changes nothing, unless the organizer uses it or goes back', () => {
    const evening = new Evening(8);
    const [first, second] = [evening.card(0), evening.card(1)];
    evening.claim(first, reportFor(first, TOTALS));
    evening.next();
    expect(evening.claim(first, reportFor(first, TOTALS))).toBeNull();
    expect(evening.claim(first, reportFor(first, [0, 0, 0, 0], { count: 11 }))).toBe('earlierGame');
    expect(evening.claim(second, reportFor(second, TOTALS))).toBe('earlierGame');
    expect([first, second].map((card) => evening.totalsOn(card))).toEqual([TOTALS, [0, 0, 0, 0]]);
    evening.add({ kind: 'undraw', draw: evening.game.draw });
    expect(evening.totalsOn(second)).toEqual(TOTALS);
  });

  test('counts a late arrival whom the phone added, once they are seated there', () => {
    const evening = new Evening(7);
    const card = evening.card(1);
    const report = reportFor(card, TOTALS);
    report.lines.push({ person: null, name: 'zed', total: 9000, rank: 1, best: 0, farkles: 0 });
    evening.claim(card, report);
    evening.add(value(arrival(evening.state, 'Zed')));
    evening.add({ kind: 'seat', draw: card.draw, table: 1, person: evening.idOf('Zed') });
    expect(ranks(evening)[0]).toBe('1 Zed');
  });

  test('is not waited for from someone who has left, unless they come back', () => {
    const evening = new Evening(4);
    const person = evening.game.tables[0].seats[3];
    evening.type(0, [500, 500, 500]);
    evening.add({ kind: 'presence', person, presence: 'left' });
    expect([missing(evening), ranks(evening).length]).toEqual([[], 3]);
    evening.add({ kind: 'presence', person, presence: 'playing' });
    expect(missing(evening)).toEqual([0]);
  });

  test('is not waited for from someone who sat out the game on the phone', () => {
    const evening = new Evening(3);
    const card = evening.card(0);
    const { players } = card;
    const rules = { ...card.rules, rounds: 1 };
    const begun = newGame({ rules, players, starter: players[0].id, advice: 'off' }, NOW);
    const game = taps(leave(begun, players[2].id), '=500 B =600 B');
    evening.claim(card, reportOf(card, game));
    expect([missing(evening), evening.totalsOn(card)]).toEqual([[], [500, 600, 0]]);
  });

  test('is not given by a game that was ended before anything was played', () => {
    const evening = new Evening(3);
    const card = evening.card(0);
    const { rules, players } = card;
    const begun = newGame({ rules, players, starter: players[0].id, advice: 'off' }, NOW);
    expect(reportOf(card, change(begun, { kind: 'end' }))).toMatchObject({
      isOver: false,
      lines: [],
    });
    expect(reportOf(card, change(taps(begun, 'F'), { kind: 'end' })).isOver).toBe(true);
  });

  test('that is emptied and typed again is one correction', () => {
    const evening = new Evening(4);
    for (const total of [4000, null, 4500]) evening.type(0, [total]);
    expect(evening.state.corrections).toMatchObject([{ before: 4000, after: 4500 }]);
  });

  test('that the organizer chose follows its phone, and keeps other people’s typed totals', () => {
    const evening = new Evening(7);
    const card = evening.card(1);
    const place = { draw: card.draw, table: 1 };
    evening.add(value(arrival(evening.state, 'Zed')));
    evening.add({ kind: 'seat', ...place, person: evening.idOf('Zed') });
    evening.type(1, [50, 50, 50, 9000]);
    evening.claim(card, reportFor(card, TOTALS));
    evening.add({ kind: 'accept', ...place, phone: 'one' });
    expect(evening.totalsOn(evening.card(1))).toEqual([4000, 3000, 2000, 9000]);
    evening.claim(card, reportFor(card, TOTALS, { count: 11, isOver: false }));
    expect(missing(evening)).toEqual([0, 1]);
    evening.claim(card, reportFor(card, [4000, 3000, 2500], { count: 12 }));
    expect(evening.totalsOn(evening.card(1))).toEqual([4000, 3000, 2500, 9000]);
  });
});

test('someone who is taken out of a game stays out when it is drawn again, and plays the next', () => {
  const evening = new Evening(8);
  const seated = () => evening.game.tables.flatMap(({ seats }) => seats);
  const [person] = seated();
  evening.add({ kind: 'unseat', draw: evening.game.draw, table: 0, person });
  evening.add(drawGame(evening.state, 1, evening.random));
  expect(seated()).not.toContain(person);
  evening.next();
  expect(seated()).toContain(person);
});

describe('links', () => {
  const card = new Evening(8).card(1);
  const report = reportFor(card, [4000, -1000, 0, 50]);

  test('carry a card and a result, even when wrapped by mail', () => {
    const wrapped = (text) => `https://example.org/event#${text.replace(/.{70}/g, '$&\n')}`;
    expect(value(unpackCard(wrapped(packCard(card))))).toEqual(card);
    expect(value(unpackResult(wrapped(packResult(card, report)))).claim).toEqual({
      draw: card.draw,
      table: 1,
      report,
    });
  });

  test('carry a result in the midst of a message', () => {
    const text = `Table #2: https://example.org/event/result#${packResult(card, report)} thanks!`;
    expect(value(unpackResult(text)).claim.report).toEqual(report);
  });

  test('are refused when cut, changed or from a newer version', () => {
    const result = packResult(card, report);
    const forged = [
      ...result.split('.').slice(0, 2),
      ...packResult(card, reportFor(card, TOTALS)).split('.').slice(2),
    ];
    for (const text of [result.slice(0, -9), forged.join('.'), '', packCard(card)])
      expect(unpackResult(text).refusal).toBe('broken');
    expect(unpackCard(packCard(card).slice(0, -9)).refusal).toBe('broken');
    expect(unpackCard(`2${packCard(card).slice(1)}`).refusal).toBe('newer');
  });
});
