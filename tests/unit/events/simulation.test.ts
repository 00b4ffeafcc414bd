import { expect, test } from 'vitest';
import { publicBoardOf } from '$lib/events/board';
import { reportsThat } from '$lib/events/disputes';
import { Reporter } from '$lib/events/protocol/reporter';
import { missingTables } from '$lib/events/results';
import { eventStandings } from '$lib/events/standings';
import { placeOf } from '$lib/events/state';
import { seeded } from '../advice/table';
import { NOW } from '../support/table';
import { Evening, reportFor } from './evening';
import { Hall, ORGANIZER } from './hall';

const TOTALS = [4000, 3000, 2000, 1000];
const ranksOn = ({ rows }) => rows.map(({ id, rank, total }) => [id, rank, total]).sort();

test.each([1, 2, 3, 4, 5, 6])(
  'seed %i: with reports lost, doubled, late and in conflict, each result counts once',
  (seed) => {
    const random = seeded(seed);
    const evening = new Evening(22, { games: 3, seating: 'standing' }, { seed });
    const hall = new Hall(evening, random);
    const watcher = hall.board();
    const expected = new Map([...evening.state.people.keys()].map((id) => [id, 0]));
    const everyPhone = [];

    for (let game = 1; game <= 3; game++) {
      const tables = evening.game.tables.map(({ table }) => {
        const card = evening.card(table);
        return { card, reporter: hall.phone(card), totals: card.players.map(() => 0) };
      });
      const offer = ({ card, reporter, totals }, count, isOver, phone = `own${game}`) =>
        reporter.offer(reportFor(card, totals, { phone, count, isOver }), hall.now);
      for (let count = 1; count <= 8; count++) {
        for (const table of tables) {
          table.totals[count % table.totals.length] += 50 * Math.ceil(random() * 20);
          // A game can end, be reopened by Undo, and end again.
          offer(table, count, count === 8 || (count === 6 && random() < 0.5));
        }
        if (random() < 0.2) hall.reloadOrganizer();
        hall.pass(3000 * random());
      }
      const [disputed, doubled, linked] = tables;
      offer(
        { ...disputed, reporter: hall.phone(disputed.card), totals: [50, 50, 50, 50] },
        9,
        true,
        'other',
      );
      offer({ ...doubled, reporter: hall.phone(doubled.card) }, 3, true, 'other');
      evening.claim(linked.card, linked.reporter.delivery.report);
      hall.pass(240_000);

      expect(missingTables(evening.state, evening.game).map(({ table }) => table)).toEqual([0]);
      expect(reportsThat('waiting', evening.state, evening.game.tables[0])).toHaveLength(2);
      expect(ranksOn(watcher.board)).toEqual(
        ranksOn(publicBoardOf(evening.state, hall.server.interim)),
      );
      evening.add({ kind: 'accept', draw: evening.game.draw, table: 0, phone: `own${game}` });
      for (const { card, totals } of tables)
        card.players.forEach(({ id }, seat) => expected.set(id, expected.get(id) + totals[seat]));
      everyPhone.push(...tables.map(({ reporter }) => reporter));
      if (game < 3) evening.next();
    }
    evening.add({ kind: 'finish' });
    hall.pass(240_000);

    const totalsOf = (rows) => new Map(rows.map(({ id, total }) => [id, total]));
    expect(totalsOf(eventStandings(evening.state))).toEqual(expected);
    expect(totalsOf(watcher.board.rows)).toEqual(expected);
    for (const { delivery } of everyPhone)
      expect(delivery).toMatchObject({ heardBy: 'laptop', refusal: null });
  },
);

test('a board believes nobody but the organizer', () => {
  const hall = new Hall(new Evening(8));
  const watcher = hall.board();
  const sent = [];
  hall.onsend = ({ message }) => sent.push(message);
  hall.pass(1000);
  const board = sent.find(({ kind }) => kind === 'board');
  watcher.receive('bb'.repeat(32), { ...board, now: hall.now, rows: [] }, hall.now);
  expect(watcher.board.rows).toHaveLength(8);
});

test('the clock runs out at the same moment on a phone whose own clock is wrong', () => {
  const evening = new Evening(8, { minutes: 20 });
  const reporter = new Reporter(evening.card(0), { send: () => undefined });
  evening.add({ kind: 'clock', draw: evening.game.draw, endsAt: NOW + 60_000 });
  reporter.receive(ORGANIZER, new Hall(evening).server.status(NOW), NOW + 3_600_000);
  expect(reporter.delivery.endsAt).toBe(NOW + 3_660_000);
});

test('a bank sends its receipt to one table and one row to the boards, and a lull sends no rows', () => {
  const evening = new Evening(200);
  const hall = new Hall(evening);
  const card = evening.card(0);
  const phone = hall.phone(card);
  hall.board();
  phone.offer(reportFor(card, [500, 0, 0, 0], { count: 1, isOver: false }), hall.now);
  hall.pass(2000);
  const sent = [];
  hall.onsend = ({ to, message: { kind, rows, receipt } }) =>
    (rows?.length || receipt) && sent.push([kind, to ? 'one' : 'all', rows?.length]);
  phone.offer(reportFor(card, [500, 900, 0, 0], { count: 2, isOver: false }), hall.now);
  hall.pass(120_000);
  expect(sent).toEqual([
    ['status', 'one', undefined],
    ['changes', 'all', 1],
  ]);
});

test('a phone stops asking for its late result to be counted, once it is', () => {
  const evening = new Evening(8);
  const hall = new Hall(evening);
  const card = evening.card(0);
  const phone = hall.phone(card);
  evening.next();
  phone.offer(reportFor(card, TOTALS), hall.now);
  hall.pass(10_000);
  expect(phone.delivery.refusal).toBe('earlierGame');
  evening.add({ kind: 'accept', ...placeOf(card), phone: 'one' });
  hall.pass(3000);
  expect(phone.delivery).toMatchObject({ heardBy: 'laptop', refusal: null });
});

test('an event that is moved gets the results that its backup lacks, and its old browser keeps quiet', () => {
  const old = new Evening(8);
  const moved = old.backup();
  const hall = new Hall(old);
  const [card, board] = [old.card(0), hall.board()];
  hall.phone(card).offer(reportFor(card, TOTALS), hall.now);
  hall.pass(5000);
  const server = hall.open(moved, 'tablet');
  hall.pass(10_000);
  expect(moved.totalsOn(card)).toEqual(TOTALS);

  moved.next();
  const phone = hall.phone(moved.card(0));
  phone.offer(reportFor(moved.card(0), TOTALS), hall.now);
  hall.reloadOrganizer();
  hall.pass(30_000);
  expect(phone.delivery).toMatchObject({ heardBy: 'tablet', refusal: null });
  expect([hall.server.isSpeaking, board.board.game]).toEqual([false, 2]);
  hall.close(server);
  hall.pass(60_000);
  expect([phone.delivery.refusal, board.board.game]).toEqual([null, 2]);
});

test('of two windows only one speaks, and the other takes over before a table notices', () => {
  const evening = new Evening(8);
  const hall = new Hall(evening);
  const phone = hall.phone(evening.card(0));
  const second = hall.open(evening);
  hall.pass(30_000);
  expect([hall.server.isSpeaking, second.isSpeaking]).toEqual([false, true]);
  hall.close(second);
  for (let seconds = 0; seconds < 40; seconds++) {
    hall.pass(1000);
    expect(phone.isInTouch(hall.now)).toBe(true);
  }
});

test('a slow table’s result is still owed after the organizer has moved on', () => {
  const evening = new Evening(8);
  const hall = new Hall(evening, seeded(1));
  const card = evening.card(0);
  const reporter = hall.phone(card);
  evening.next();
  reporter.offer(reportFor(card, [500, 0, 0, 0], { count: 1, isOver: false }), hall.now);
  hall.pass(120_000);
  expect(reporter.delivery.refusal).toBe('earlierGame');
  reporter.offer(reportFor(card, [500, 600, 0, 0]), hall.now);
  expect(reporter.delivery.refusal).toBeNull();
  hall.pass(120_000);
  expect(reportsThat('waiting', evening.state, evening.state.games[0].tables[0])).toHaveLength(1);
});

test('a game that a table abandons does not hide the one that it starts again', () => {
  const evening = new Evening(8);
  const hall = new Hall(evening, seeded(1));
  const card = evening.card(0);
  hall.phone(card).offer(reportFor(card, [], { lines: [], isOver: false }), hall.now);
  const again = reportFor(card, [2000, 0, 0, 0], { phone: 'two', round: 1, isOver: false });
  hall.phone(card).offer(again, hall.now);
  hall.pass(120_000);
  expect(eventStandings(evening.state, hall.server.interim)[0].total).toBe(2000);
});
