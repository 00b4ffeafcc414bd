import { describe, expect, test } from 'vitest';
import { concernsOf, stillPlaying } from '$lib/events/attention';
import { arrival, freeName, goingOn, lengthChoices, missingTheFinal } from '$lib/events/changes';
import { reportsThat } from '$lib/events/disputes';
import { drawGame, isLastGame } from '$lib/events/draw/draw';
import { reseatFinal } from '$lib/events/finalists';
import {
  candidatesFor,
  identifying,
  moving,
  spareTable,
  totalAtStake,
} from '$lib/events/reseating';
import { eventStandings, prizesOf } from '$lib/events/standings';
import { placeOf, tableOf, tablesInUse } from '$lib/events/state';
import { podiumNote } from '$lib/events/ui/event-text';
import { resultCells } from '$lib/events/ui/organizer/results-file';
import { seeded } from '../advice/table';
import { value } from '../support/table';
import { Evening, reportFor } from './evening';

const TOTALS = [4000, 3000, 2000, 1000];
const codes = ({ state }) => concernsOf(state).map(({ code, game }) => `${game.number} ${code}`);
const concern = ({ state }, code) => concernsOf(state).find((each) => each.code === code);
const seated = ({ game, nameOf }) => game.tables.flatMap(({ seats }) => seats.map(nameOf)).sort();

function retype(evening, name, total, game = evening.state.games[0]) {
  const person = evening.idOf(name);
  evening.add({ kind: 'total', ...placeOf(tableOf(game, person)), person, total });
}

/** P5 to P8 are at the final table. */
function atTheFinal() {
  const evening = new Evening(8, { games: 1, hasFinalTable: true });
  evening.typeAll((number) => 1000 * number);
  evening.next();
  return evening;
}

function inFormat1(evening) {
  for (const fact of evening.facts.slice(1)) delete fact.format;
  evening.add();
}

function seatLeaders(evening) {
  evening.add(...reseatFinal(evening.state, evening.game, concern(evening, 'finalists')));
}

/** Its first game was typed from paper and its second is complete, so nothing is waiting. */
function movedOn(settings) {
  const evening = new Evening(4, settings);
  const card = evening.card(0);
  evening.type(0, TOTALS);
  evening.next();
  evening.typeAll(() => 0);
  return { evening, card, place: placeOf(card) };
}

describe('the final table', () => {
  test('is questioned after a correction, and can be given to the true leaders and back', () => {
    const evening = atTheFinal();
    expect(codes(evening)).toEqual(['2 missing']);
    retype(evening, 'P1', 20_000);
    expect(concern(evening, 'finalists')).toMatchObject({
      gaining: [evening.idOf('P1')],
      losing: [evening.idOf('P5')],
    });
    seatLeaders(evening);
    expect([seated(evening), codes(evening)]).toEqual([['P1', 'P6', 'P7', 'P8'], ['2 missing']]);
    retype(evening, 'P1', 1000);
    seatLeaders(evening);
    expect(seated(evening)).toEqual(['P5', 'P6', 'P7', 'P8']);
  });

  test('can be left as it is, until yet other people qualify', () => {
    const evening = atTheFinal();
    evening.typeAll((number) => 1000 * number);
    retype(evening, 'P1', 20_000);
    const { qualified } = concern(evening, 'finalists');
    evening.add({ kind: 'keepFinalists', draw: evening.game.draw, qualified });
    expect(codes(evening)).toEqual([]);
    retype(evening, 'P2', 20_000);
    expect(codes(evening)).toEqual(['2 finalists']);
  });

  test('takes the next in line for a finalist who goes home, but not for one who has played', () => {
    const evening = atTheFinal();
    evening.add({ kind: 'presence', person: evening.idOf('P8'), presence: 'left' });
    seatLeaders(evening);
    expect(seated(evening)).toEqual(['P4', 'P5', 'P6', 'P7']);
    evening.typeAll(() => 500);
    evening.add({ kind: 'presence', person: evening.idOf('P7'), presence: 'left' });
    expect(codes(evening)).toEqual([]);
  });

  test('is played where a finalist must stay', () => {
    const evening = new Evening(12, { games: 1, hasFinalTable: true });
    evening.add({ kind: 'fix', person: evening.idOf('P11'), table: 2 });
    evening.add({ kind: 'fix', person: evening.idOf('P1'), table: 1 });
    evening.typeAll((number) => 1000 * number);
    evening.next();
    expect(tablesInUse(evening.game).map(({ table }) => table)).toEqual([2]);
    const card = evening.card(2);
    expect(evening.claim(card, reportFor(card, [0, 0, 0, 500]))).toBeNull();
    expect([eventStandings(evening.state)[0].name, codes(evening)]).toEqual(['P9', []]);
  });

  test('moves for a new finalist who must stay, but not once it has begun', () => {
    const tableAfterReseating = (isUnderWay) => {
      const evening = new Evening(12, { games: 1, hasFinalTable: true });
      evening.add({ kind: 'fix', person: evening.idOf('P1'), table: 2 });
      evening.typeAll((number) => 1000 * number);
      evening.next();
      retype(evening, 'P1', 20_000);
      const changes = concern(evening, 'finalists');
      evening.add(...reseatFinal(evening.state, evening.game, changes, isUnderWay));
      expect(seated(evening)).toEqual(['P1', 'P10', 'P11', 'P12']);
      return tablesInUse(evening.game).map(({ table }) => table);
    };
    expect([tableAfterReseating(false), tableAfterReseating(true)]).toEqual([[2], [0]]);
  });

  test('stays at its table when the finalist who had to be there goes home', () => {
    const evening = new Evening(12, { games: 1, hasFinalTable: true });
    evening.add({ kind: 'fix', person: evening.idOf('P12'), table: 2 });
    evening.typeAll((number) => 1000 * number);
    evening.next();
    evening.add({ kind: 'presence', person: evening.idOf('P12'), presence: 'left' });
    seatLeaders(evening);
    expect(tablesInUse(evening.game).map(({ table }) => table)).toEqual([2]);
  });

  test.each([0, 1, 2, 3])(
    'stays one table when it has moved and its old card is used, from line %i',
    (first) => {
      const evening = new Evening(12, { games: 1, hasFinalTable: true });
      evening.add({ kind: 'fix', person: evening.idOf('P8'), table: 2 });
      evening.typeAll((number) => 1000 * number);
      evening.next();
      const card = evening.card(0);
      evening.add({ kind: 'presence', person: evening.idOf('P12'), presence: 'left' });
      seatLeaders(evening);
      evening.claim(card, reportFor(card, [5000, 600, 700, 800]));
      let stranger = concernsOf(evening.state).filter(({ code }) => code === 'stranger')[first];
      for (; stranger; stranger = concern(evening, 'stranger')) {
        const { likely } = candidatesFor(evening.state, stranger);
        evening.add(...identifying(evening.state, stranger, likely.id));
        expect(tablesInUse(evening.game)).toHaveLength(1);
      }
      const names = eventStandings(evening.state).map(({ name }) => name);
      expect([names.slice(0, 4), codes(evening)]).toEqual([['P8', 'P9', 'P10', 'P11'], []]);
    },
  );

  test.each([false, true])(
    'gives a displaced finalist their seat and total back, gone home: %s',
    (hasLeft) => {
      const evening = atTheFinal();
      evening.typeAll((number) => 9000 - 1000 * number);
      if (hasLeft) evening.add({ kind: 'presence', person: evening.idOf('P5'), presence: 'left' });
      for (const total of [20_000, 1000]) {
        retype(evening, 'P1', total);
        seatLeaders(evening);
      }
      expect([eventStandings(evening.state)[0].name, codes(evening)]).toEqual(['P5', []]);
    },
  );

  test('ranks a finalist who sat it out last of its own, and does not wait for them', () => {
    const evening = atTheFinal();
    const card = evening.card(0);
    const report = reportFor(card, [0, 300, 200, 100]);
    report.lines[0].rank = 0;
    evening.claim(card, report);
    const [absent, ...others] = card.players.map(({ name }) => name);
    const names = eventStandings(evening.state).map(({ name }) => name);
    expect([names.slice(0, 5), codes(evening)]).toEqual([[...others, absent, 'P4'], []]);
  });

  test('can come early', () => {
    const evening = new Evening(8, { games: 5, hasFinalTable: true });
    evening.typeAll((number) => 1000 * number);
    evening.add(...goingOn(evening.state, 'final', evening.random));
    expect([evening.game.isFinal, isLastGame(evening.state)]).toEqual([true, true]);
    expect(seated(evening)).toEqual(['P5', 'P6', 'P7', 'P8']);
    expect(lengthChoices(evening.state)).toEqual([]);
  });

  test('that came early stays the final when drawn again, and gives the games back when undone', () => {
    const evening = new Evening(8, { games: 4, hasFinalTable: true });
    evening.typeAll((number) => 1000 * number);
    evening.add(...goingOn(evening.state, 'final', evening.random));
    evening.add(drawGame(evening.state, 2, evening.random));
    expect(evening.game.isFinal).toBe(true);
    evening.add({ kind: 'undraw', draw: evening.game.draw });
    evening.next();
    expect([evening.game.isFinal, evening.state.settings.games]).toEqual([false, 4]);
  });

  test.each([
    ['renamed for the stand-in', 'P4', []],
    ['left as it was', 'P8', ['2 stranger', '2 missing']],
  ])('counts an old card’s seat, %s, for whoever took it', (_, name, waiting) => {
    const evening = atTheFinal();
    const card = evening.card(0);
    evening.add({ kind: 'presence', person: evening.idOf('P8'), presence: 'left' });
    seatLeaders(evening);
    const report = reportFor(card, TOTALS);
    report.lines[0].name = name;
    evening.claim(card, report);
    expect(codes(evening)).toEqual(waiting);
    const stranger = concern(evening, 'stranger');
    if (stranger) {
      const { likely } = candidatesFor(evening.state, stranger);
      evening.add(...identifying(evening.state, stranger, likely.id));
    }
    expect(eventStandings(evening.state)[0]).toMatchObject({ name: 'P4', final: 4000 });
    expect(codes(evening)).toEqual([]);
  });
});

test('the number of games can change, but not to fewer than are drawn', () => {
  const evening = new Evening(8, { games: 2 });
  evening.next();
  evening.add({ kind: 'length', games: 1 });
  expect([isLastGame(evening.state), lengthChoices(evening.state)[0]]).toEqual([true, 2]);
  evening.add({ kind: 'length', games: 3 });
  evening.next();
  expect(evening.game).toMatchObject({ number: 3, isFinal: false });
});

describe('a phone that is late', () => {
  test('with the totals that were typed gives its sheet and its prizes, and is not questioned', () => {
    const { evening, card } = movedOn();
    expect(evening.claim(card, reportFor(card, TOTALS, { sheet: 'x' }))).toBeNull();
    expect(codes(evening)).toEqual([]);
    expect(reportsThat('agrees', evening.state, evening.state.games[0].tables[0])[0].sheet).toBe(
      'x',
    );
    expect(prizesOf(evening.state)[0]).toEqual({
      code: 'best',
      value: 4000,
      names: [card.players[0].name],
    });
  });

  test.each([
    ['accept', null, 1500],
    ['dismiss', 'overruled', 1000],
  ])('with other totals waits, and is told the outcome of %s', (kind, refusal, total) => {
    const { evening, card, place } = movedOn();
    const report = reportFor(card, [4000, 3000, 2000, 1500]);
    expect([evening.claim(card, report), codes(evening)]).toEqual(['earlierGame', ['1 uncounted']]);
    evening.add({ kind, ...place, phone: 'one' });
    expect([evening.claim(card, report), codes(evening)]).toEqual([refusal, []]);
    expect(evening.totalsOn(card)[3]).toBe(total);
  });

  test('with the same totals and other places waits, where places count', () => {
    const { evening, card, place } = movedOn({ ranking: 'places' });
    const report = reportFor(card, TOTALS);
    [2, 3, 4, 1].forEach((rank, seat) => (report.lines[seat].rank = rank));
    evening.claim(card, report);
    expect(codes(evening)).toEqual(['1 uncounted']);
    evening.add({ kind: 'accept', ...place, phone: 'one' });
    expect([codes(evening), eventStandings(evening.state)[0].id]).toEqual([[], card.players[3].id]);
  });

  test('with a correction is flagged from the moment that it reopens its game', () => {
    const evening = new Evening(4, { games: 1 });
    const card = evening.card(0);
    evening.claim(card, reportFor(card, TOTALS));
    evening.add({ kind: 'finish' });
    evening.claim(card, reportFor(card, TOTALS, { count: 11, isOver: false }));
    expect(codes(evening)).toEqual(['1 reopened']);
    evening.claim(card, reportFor(card, [4000, 3000, 2000, 5000], { count: 12 }));
    expect(codes(evening)).toEqual(['1 uncounted']);
  });
});

test('a total that the organizer overruled is not questioned again, but one typed before the phone’s is', () => {
  const evening = new Evening(4);
  const card = evening.card(0);
  evening.claim(card, reportFor(card, TOTALS));
  evening.type(0, [4500]);
  evening.claim(card, reportFor(card, [4000, 3000, 2000, 1500], { count: 11 }));
  expect(codes(evening)).toEqual([]);
  evening.claim(card, reportFor(card, [4100, 3000, 2000, 1500], { count: 12 }));
  expect(codes(evening)).toEqual(['1 uncounted']);
});

test('a late correction that was turned down stays so when its game is reopened', () => {
  const evening = new Evening(4, { games: 1 });
  const card = evening.card(0);
  evening.claim(card, reportFor(card, TOTALS));
  evening.add({ kind: 'finish' });
  evening.claim(card, reportFor(card, [4000, 3000, 2000, 9000], { count: 11 }));
  evening.add({ kind: 'dismiss', ...placeOf(card), phone: 'one' }, { kind: 'reopen' });
  expect(evening.totalsOn(card)).toEqual(TOTALS);
});

test('a turn that a phone corrected late wins no prize, once its total is typed', () => {
  const evening = new Evening(4);
  const card = evening.card(0);
  evening.claim(card, reportFor(card, [9000, 3000, 2000, 1000]));
  evening.next();
  evening.claim(card, reportFor(card, [900, 3000, 2000, 1000], { count: 11 }));
  evening.type(0, [900], evening.state.games[0]);
  expect(prizesOf(evening.state)[0].value).toBe(3000);
});

test('nobody waits for someone whose leaving the organizer hears of a game late', () => {
  const evening = new Evening(4);
  const person = evening.game.tables[0].seats[3];
  evening.type(0, [500, 500, 500]);
  evening.next();
  evening.add({ kind: 'presence', person, presence: 'left' });
  expect(codes(evening)).toEqual(['2 missing']);
});

test.each([
  ['during the game', 0, [60, 30, 0]],
  ['a game late', 1, [60, 40, 20]],
])(
  'a closed game keeps its points for places when someone leaves %s, and returns',
  (_, late, points) => {
    const evening = new Evening(4, { ranking: 'places' });
    const person = evening.game.tables[0].seats[3];
    const pointsNow = () =>
      eventStandings(evening.state)
        .slice(0, 3)
        .map(({ placePoints }) => placePoints);
    evening.type(0, [3000, 2000, 1000]);
    if (!late) evening.add({ kind: 'presence', person, presence: 'left' });
    evening.next();
    expect(pointsNow()).toEqual(points);
    for (const presence of ['left', 'playing', 'left']) {
      evening.add({ kind: 'presence', person, presence });
      expect(pointsNow()).toEqual(points);
    }
  },
);

test('the missing totals of a closed game can be given up on, until it is opened again', () => {
  const evening = new Evening(4);
  const { draw } = evening.game;
  evening.add({ kind: 'waive', draw });
  expect(codes(evening)).toEqual(['1 missing']);
  evening.add({ kind: 'finish' }, { kind: 'waive', draw });
  expect(codes(evening)).toEqual([]);
  evening.add({ kind: 'reopen' });
  expect(codes(evening)).toEqual(['1 missing']);
});

test('a total that goes missing after others were given up on is asked for', () => {
  const evening = new Evening(4, { games: 1 });
  evening.type(0, [9000, 1000]);
  evening.add({ kind: 'finish' }, { kind: 'waive', draw: evening.game.draw });
  evening.type(0, [null]);
  expect(codes(evening)).toEqual(['1 missing']);
});

test.each([
  [300, 2000],
  [5000, 3000],
  [6500, 3000],
])('when %i is typed over a phone’s 6,000, the best turn is %i', (typed, best) => {
  const evening = new Evening(4);
  const card = evening.card(0);
  const report = reportFor(card, [6000, 2000, 1000, 500]);
  report.lines[0].best = 3000;
  evening.claim(card, report);
  evening.type(0, [typed]);
  expect(prizesOf(evening.state)[0].value).toBe(best);
});

test('an event that was finished in format 1 keeps its places and prizes', () => {
  const evening = new Evening(4, { games: 1, ranking: 'places' });
  const card = evening.card(0);
  const report = reportFor(card, TOTALS);
  [2, 3, 4, 1].forEach((rank, seat) => (report.lines[seat].rank = rank));
  evening.claim(card, report);
  evening.type(0, [3500]);
  evening.add({ kind: 'finish' });
  inFormat1(evening);
  expect(eventStandings(evening.state)[0].id).toBe(card.players[0].id);
  expect(prizesOf(evening.state)[0].value).toBe(4000);
});

test('a phone that is still scoring beside another’s result is pointed out, until it is turned down', () => {
  const evening = new Evening(4);
  const card = evening.card(0);
  const place = placeOf(card);
  const flagged = (totals) =>
    stillPlaying(evening.state, [
      { ...place, report: reportFor(card, totals, { phone: 'two', isOver: false }) },
    ]).length;
  expect(flagged(TOTALS)).toBe(0);
  evening.claim(card, reportFor(card, [500, 0, 0, 0]));
  expect([flagged(TOTALS), flagged([0, 0, 0, 0])]).toEqual([1, 0]);
  evening.add({ kind: 'dismiss', ...place, phone: 'two' });
  expect(flagged(TOTALS)).toBe(0);
  evening.claim(card, reportFor(card, TOTALS, { phone: 'two' }));
  expect(codes(evening)).toContain('1 uncounted');
});

describe('seats', () => {
  test.each([true, false])(
    'that were swapped after the cards went out count for who sat there, renamed: %s',
    (isRenamed) => {
      const evening = new Evening(8);
      const [card, other] = [evening.card(0), evening.card(1)];
      const [[gone], [come]] = [card.players, other.players];
      evening.add(...moving(evening.game, gone.id, 1), ...moving(evening.game, come.id, 0));
      const report = reportFor(card, TOTALS);
      if (isRenamed) report.lines[0].name = come.name;
      evening.claim(card, report);
      if (!isRenamed) {
        const stranger = concern(evening, 'stranger');
        const { likely } = candidatesFor(evening.state, stranger);
        evening.add(...identifying(evening.state, stranger, likely.id));
      }
      expect(evening.totalsOn({ players: [gone, come] })).toEqual([0, 4000]);
      expect(codes(evening)).toEqual(['1 missing']);
    },
  );

  const ZED = { person: null, name: 'Zed', total: 9000, rank: 1, best: 0, farkles: 0 };

  test('are asked about for a stranger, even where one of the phone’s totals was overruled', () => {
    const { evening, card } = movedOn();
    const report = reportFor(card, [4000, 3000, 2000, 1050]);
    evening.claim(card, { ...report, lines: [...report.lines, ZED] });
    evening.type(0, TOTALS, evening.state.games[0]);
    expect(codes(evening)).toEqual(['1 stranger']);
  });

  test.each([
    ['undoes its last turn', { isOver: false }],
    ['corrects another total', {}],
  ])('are still asked about for a stranger after the phone %s', (_, more) => {
    const evening = new Evening(4, { games: 1 });
    const card = evening.card(0);
    const withZed = (report) => ({ ...report, lines: [...report.lines, ZED] });
    const dismissal = { kind: 'dismiss', ...placeOf(card), phone: 'one' };
    evening.claim(card, withZed(reportFor(card, TOTALS)));
    evening.add({ kind: 'finish' });
    evening.claim(card, withZed(reportFor(card, [4000, 3000, 2000, 1500], { count: 11, ...more })));
    evening.add(dismissal);
    expect(codes(evening)).toEqual(['1 stranger']);
    const without = evening.backup();
    without.add({ ...dismissal, name: 'Zed' });
    expect(codes(without)).toEqual([]);
    const zed = value(arrival(evening.state, 'Zed'));
    evening.add(zed, ...identifying(evening.state, concern(evening, 'stranger'), zed.person));
    expect([eventStandings(evening.state)[0].name, codes(evening)]).toEqual(['Zed', []]);
  });

  test('are not taken from a stranger’s namesake at another table', () => {
    const evening = new Evening(8);
    const [card, { players }] = [evening.card(0), evening.card(1)];
    const [{ id, name }] = players;
    evening.type(1, TOTALS);
    const report = reportFor(card, TOTALS);
    evening.claim(card, { ...report, lines: [...report.lines, { ...ZED, name }] });
    const stranger = concern(evening, 'stranger');
    expect(candidatesFor(evening.state, stranger).likely).toBeUndefined();
    expect(totalAtStake(evening.state, stranger, id)).toEqual({ table: 1, total: 4000 });
    const guest = value(arrival(evening.state, freeName(evening.state, name)));
    evening.add(guest, ...identifying(evening.state, stranger, guest.person));
    expect(eventStandings(evening.state)[0]).toMatchObject({ name: `${name} (2)`, total: 9000 });
    expect([evening.totalsOn({ players }), codes(evening)]).toEqual([TOTALS, []]);
  });

  test('give a stranger’s total to whoever it is, over a typed one and after the phone was chosen', () => {
    const evening = new Evening(4);
    const card = evening.card(0);
    evening.type(0, [4000, 3000, 2500, 900]);
    const report = reportFor(card, [4000, 3000, 2000, 0]);
    report.lines[3].rank = 0;
    evening.claim(card, { ...report, lines: [...report.lines, ZED] });
    evening.add({ kind: 'accept', ...placeOf(card), phone: 'one' });
    evening.add(...identifying(evening.state, concern(evening, 'stranger'), card.players[3].id));
    expect([evening.totalsOn(card), codes(evening)]).toEqual([[4000, 3000, 2000, 9000], []]);
  });

  test('that change leave a phone’s other figure waiting', () => {
    const { evening, card } = movedOn();
    const move = (table) =>
      evening.add(...moving(evening.state.games[0], card.players[0].id, table));
    evening.claim(card, reportFor(card, [9000, 3000, 2000, 1000]));
    move(1);
    expect(codes(evening)).toEqual(['1 stranger']);
    move(0);
    expect(codes(evening)).toEqual(['1 uncounted']);
  });

  test('question a chosen phone’s figure for someone who brings another', () => {
    const evening = new Evening(8);
    const [card, [{ id, name }]] = [evening.card(0), evening.card(1).players];
    evening.type(1, TOTALS);
    const report = reportFor(card, TOTALS);
    evening.claim(card, { ...report, lines: [...report.lines, { ...ZED, name }] });
    evening.add({ kind: 'accept', ...placeOf(card), phone: 'one' }, ...moving(evening.game, id, 0));
    expect(codes(evening)).toEqual(['1 uncounted']);
  });

  test('can be those of people whom the phone took out and added again under another name', () => {
    const evening = new Evening(4);
    const card = evening.card(0);
    const report = reportFor(card, [4000, 3000, 2000, 0]);
    report.lines[3].rank = 0;
    evening.claim(card, { ...report, lines: [ZED, ...report.lines] });
    const stranger = concern(evening, 'stranger');
    const [{ id }] = candidatesFor(evening.state, stranger).candidates;
    evening.add(...identifying(evening.state, stranger, id));
    expect([evening.totalsOn(card), codes(evening)]).toEqual([[4000, 3000, 2000, 9000], []]);
  });

  test('in an earlier game go to someone whom a phone added, by whatever name', () => {
    const evening = new Evening(4);
    const card = evening.card(0);
    const report = reportFor(card, TOTALS);
    report.lines.push({ person: null, name: 'zed', total: 9000, rank: 1, best: 8000, farkles: 0 });
    evening.claim(card, report);
    evening.add(value(arrival(evening.state, 'Zedekiah Moss')));
    evening.next();
    const { candidates } = candidatesFor(evening.state, concern(evening, 'stranger'));
    expect(candidates.map(({ name }) => name)).toEqual(['Zedekiah Moss']);
    evening.add({ kind: 'seat', ...placeOf(card), person: candidates[0].id, alias: 'zed' });
    expect(codes(evening)).toEqual(['2 missing']);
    expect(eventStandings(evening.state)[0]).toMatchObject({ name: 'Zedekiah Moss', total: 9000 });
    expect(prizesOf(evening.state)[0].names).toEqual(['Zedekiah Moss']);
  });

  test('at a new table go to latecomers, whose card counts', () => {
    const evening = new Evening(4);
    const table = spareTable(evening.game);
    for (const name of ['Yan', 'Zed']) {
      evening.add(value(arrival(evening.state, name)));
      evening.add(...moving(evening.game, evening.idOf(name), table));
    }
    const card = evening.card(1);
    evening.claim(card, reportFor(card, [500, 600]));
    expect(evening.totalsOn(card)).toEqual([500, 600]);
  });

  test.each([
    ['typed', 0],
    ['typed', 1],
    ['phoned', 0],
    ['phoned', 1],
  ])('that are taken away give a %s total back, at table index %i', (way, table) => {
    const evening = new Evening(8);
    const card = evening.card(0);
    if (way === 'typed') evening.type(0, TOTALS);
    else evening.claim(card, reportFor(card, TOTALS));
    evening.type(1, TOTALS);
    evening.add(...moving(evening.game, card.players[0].id, null));
    expect(evening.totalsOn(card)[0]).toBe(0);
    evening.add(...moving(evening.game, card.players[0].id, table));
    expect([evening.totalsOn(card), codes(evening), evening.state.corrections]).toEqual([
      TOTALS,
      [],
      [],
    ]);
  });

  test('that were taken away and given back in format 1 stay without their totals', () => {
    const evening = new Evening(4);
    const card = evening.card(0);
    evening.type(0, TOTALS);
    for (const table of [null, 0]) evening.add(...moving(evening.game, card.players[0].id, table));
    inFormat1(evening);
    expect(evening.totalsOn(card)[0]).toBe(0);
  });

  test('that change take their totals along, and leave nothing waiting', () => {
    const evening = new Evening(8);
    const card = evening.card(0);
    evening.claim(card, reportFor(card, TOTALS));
    evening.type(1, TOTALS);
    evening.add(...moving(evening.game, card.players[0].id, 1));
    expect([evening.totalsOn(card), codes(evening), evening.state.corrections]).toEqual([
      TOTALS,
      [],
      [],
    ]);
  });
});

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'seed %i: after any mix of late things, settling the list empties it and counts each person once a game',
  (seed) => {
    const random = seeded(seed);
    const pick = (items) => items[Math.floor(random() * items.length)];
    const points = () => 50 * Math.floor(random() * 200);
    const evening = new Evening(
      11,
      { games: 2, hasFinalTable: true, ranking: pick(['total', 'places']) },
      { seed },
    );
    const cards = [];
    for (let step = 0; step < 60; step++) {
      if (step % 20 === 0 && step > 0) evening.next();
      if (step % 20 === 0)
        cards.push(...tablesInUse(evening.game).map(({ table }) => evening.card(table)));
      const [game, card] = [pick(evening.state.games), pick(cards)];
      const person = pick([...evening.state.people.keys()]);
      const table = pick(tablesInUse(game));
      pick([
        () => evening.add(...moving(game, person, pick([null, table.table, spareTable(game)]))),
        () => evening.type(table.table, table.seats.map(points), game),
        () =>
          evening.claim(
            card,
            reportFor(card, card.players.map(points), {
              count: step,
              phone: pick(['a', 'b']),
              isOver: random() < 0.8,
            }),
          ),
      ])();
    }
    for (let turns = 0; concernsOf(evening.state).length > 0; turns++) {
      expect(turns).toBeLessThan(60);
      const [{ code, game, table, tables, report, line, ...changes }] = concernsOf(evening.state);
      if (code === 'missing') evening.type(tables[0].table, tables[0].seats.map(points), game);
      else if (code === 'finalists') evening.add(...reseatFinal(evening.state, game, changes));
      else if (code === 'stranger' && line.person && random() < 0.5)
        evening.add(...identifying(evening.state, { table, report, line }, line.person));
      else {
        const kind = code === 'uncounted' ? pick(['accept', 'dismiss']) : 'dismiss';
        evening.add({ kind, ...placeOf(table), phone: report.phone, name: line?.name });
      }
    }
    expect(tablesInUse(evening.game)).toHaveLength(1);
    for (const { tables } of evening.state.games) {
      const seats = tables.flatMap((table) => table.seats);
      expect(new Set(seats).size).toBe(seats.length);
    }
  },
);

test.each([
  { games: 3, onward: 'final', presence: 'sitsOut', missing: ['P8'] },
  { games: 1, onward: 'next', presence: 'sitsOut', missing: ['P8'] },
  { games: 3, onward: 'next', presence: 'sitsOut', missing: [] },
  { games: 1, onward: 'finish', presence: 'sitsOut', missing: [] },
  { games: 1, onward: 'next', presence: 'left', missing: [] },
])(
  'going on to $onward after game 1 of $games, when the first and last are marked $presence',
  ({ games, onward, presence, missing }) => {
    const evening = new Evening(8, { games, hasFinalTable: true });
    evening.typeAll((number) => 1000 * number);
    for (const name of ['P1', 'P8'])
      evening.add({ kind: 'presence', person: evening.idOf(name), presence });
    expect(missingTheFinal(evening.state, onward).map(evening.nameOf)).toEqual(missing);
  },
);

test('the results file has no columns for a game that was never played', () => {
  const evening = new Evening(4, { games: 3, hasFinalTable: true });
  evening.next();
  evening.typeAll((number) => 1000 * number);
  evening.next();
  evening.next();
  const [headings, winner] = resultCells(evening.state);
  expect(headings.slice(3)).toEqual(['Game 2', 'Table in game 2']);
  expect(winner).toEqual([1, 'P4', 4000, 4000, 1]);
});

test.each([
  ['total', [[600], [500], [400]], ['', '', '']],
  ['total', [[600], [500], [null]], ['final', 'final', 'before the final']],
  [
    'places',
    [
      [null, 60],
      [null, 60],
      [null, 30],
    ],
    ['3,000', '2,000', ''],
  ],
])('by %s, a podium of %j is explained with %j', (ranking, steps, notes) => {
  const rows = steps.map(([final, placePoints = 0], step) => ({
    final,
    placePoints,
    total: 3000 - 1000 * step,
  }));
  expect(rows.map((row, step) => podiumNote(row, rows.toSpliced(step, 1), ranking))).toEqual(notes);
});
