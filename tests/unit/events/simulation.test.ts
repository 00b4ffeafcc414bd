import { expect, test } from 'vitest';
import { cardSigner, organizerOf } from '$lib/events/cards';
import { readEventMessage, writeEventMessage } from '$lib/events/formats/messages';
import { EventServer } from '$lib/events/protocol/server';
import { TICK_MS } from '$lib/events/protocol/sender';
import { Reporter } from '$lib/events/protocol/reporter';
import { Watcher } from '$lib/events/protocol/watcher';
import { differingReports, missingTables } from '$lib/events/results';
import { eventStandings } from '$lib/events/standings';
import { seeded } from '../advice/table';
import { NOW, value } from '../support/table';
import { Evening, KEYS, reportFor } from './evening';

const ORGANIZER = organizerOf(KEYS).key;

/** A room whose relay loses a third of its messages, doubles some, and delays each by up to 20 seconds. */
class Room {
  now = NOW;
  inFlight = [];
  ends = [];

  constructor(evening, random) {
    Object.assign(this, { evening, random });
    this.reloadOrganizer();
    this.ends.push(
      {
        audience: 'tables',
        key: ORGANIZER,
        receive: (...heard) => this.server.fromTable(...heard),
      },
      {
        audience: 'boards',
        key: ORGANIZER,
        receive: (...heard) => this.server.fromBoard(...heard),
      },
    );
  }

  line(audience, from) {
    const send = (to, message) => {
      for (const end of this.ends) {
        if (end.audience !== audience || end.key === from || (to && to !== end.key)) continue;
        for (let copies = [0, 0, 1, 1, 1, 2][Math.floor(this.random() * 6)]; copies > 0; copies--)
          this.inFlight.push({
            end,
            from,
            text: writeEventMessage(message),
            at: this.now + 20_000 * this.random() ** 6,
          });
      }
    };
    return { send };
  }

  reloadOrganizer() {
    this.server = new EventServer(
      this.evening,
      this.line('tables', ORGANIZER),
      this.line('boards', ORGANIZER),
    );
  }

  join(audience, key, make) {
    const part = make(this.line(audience, key));
    this.ends.push({ audience, key, part, receive: (...heard) => part.receive(...heard) });
    return part;
  }

  phone(card) {
    return this.join('tables', cardSigner(card.secret).key, (line) => new Reporter(card, line));
  }

  async pass(ms) {
    for (const end = this.now + ms; this.now < end; this.now += TICK_MS) {
      const due = this.inFlight.filter(({ at }) => at <= this.now);
      this.inFlight = this.inFlight.filter(({ at }) => at > this.now);
      for (const { end, from, text } of due)
        await end.receive(from, value(readEventMessage(text)), this.now);
      this.server.tick(this.now);
      for (const { part } of this.ends) part?.tick(this.now);
    }
  }
}

test.each([1, 2, 3, 4, 5, 6])(
  'seed %i: with reports lost, doubled, late and in conflict, each result counts once',
  async (seed) => {
    const random = seeded(seed);
    const evening = new Evening(22, { games: 3, seating: 'standing' }, { seed });
    const room = new Room(evening, random);
    const watcher = room.join(
      'boards',
      'aa'.repeat(32),
      (line) => new Watcher(line, (key) => key === ORGANIZER),
    );
    const expected = new Map([...evening.state.people.keys()].map((id) => [id, 0]));
    const everyPhone = [];

    for (let game = 1; game <= 3; game++) {
      const tables = evening.game.tables.map(({ table }) => {
        const card = evening.card(table);
        return { card, reporter: room.phone(card), totals: card.players.map(() => 0) };
      });
      const offer = ({ card, reporter, totals }, count, isOver, phone = `own${game}`) =>
        reporter.offer(reportFor(card, totals, { phone, count, isOver }), room.now);
      for (let count = 1; count <= 8; count++) {
        for (const table of tables) {
          table.totals[count % table.totals.length] += 50 * Math.ceil(random() * 20);
          // A game can end, be reopened by Undo, and end again.
          offer(table, count, count === 8 || (count === 6 && random() < 0.5));
        }
        if (random() < 0.2) room.reloadOrganizer();
        await room.pass(3000 * random());
      }
      const [disputed, doubled, linked] = tables;
      offer(
        { ...disputed, reporter: room.phone(disputed.card), totals: [50, 50, 50, 50] },
        9,
        true,
        'other',
      );
      offer({ ...doubled, reporter: room.phone(doubled.card) }, 3, true, 'other');
      evening.claim(linked.card, linked.reporter.delivery.report);
      await room.pass(90_000);

      expect(missingTables(evening.state, evening.game).map(({ table }) => table)).toEqual([0]);
      expect(differingReports(evening.state, evening.game.tables[0])).toHaveLength(2);
      evening.add({ kind: 'accept', draw: evening.game.draw, table: 0, phone: `own${game}` });
      for (const { card, totals } of tables)
        card.players.forEach(({ id }, seat) => expected.set(id, expected.get(id) + totals[seat]));
      everyPhone.push(...tables.map(({ reporter }) => reporter));
      if (game < 3) evening.next();
    }
    evening.add({ kind: 'finish' });
    await room.pass(90_000);

    const totalsOf = (rows) => new Map(rows.map(({ id, total }) => [id, total]));
    expect(totalsOf(eventStandings(evening.state))).toEqual(expected);
    expect(totalsOf(watcher.board.rows)).toEqual(expected);
    for (const { delivery } of everyPhone)
      expect(delivery).toMatchObject({ isHeard: true, refusal: null });
  },
);

test('a board believes nobody but the organizer', async () => {
  const evening = new Evening(8);
  const watcher = new Watcher({ send: () => undefined }, (key) => key === ORGANIZER);
  const boards = [];
  const server = new EventServer(
    evening,
    { send: () => undefined },
    { send: (_, message) => boards.push(message) },
  );
  server.fromBoard('aa'.repeat(32), { kind: 'watching', isNew: true }, NOW);
  server.tick(NOW);
  watcher.receive('bb'.repeat(32), boards[0], NOW);
  expect(watcher.board).toBeNull();
  watcher.receive(ORGANIZER, boards[0], NOW);
  watcher.receive('bb'.repeat(32), { ...boards[0], board: { ...boards[0].board, rows: [] } }, NOW);
  expect(watcher.board.rows).toHaveLength(8);
});

test('the clock runs out at the same moment on a phone whose own clock is wrong', () => {
  const evening = new Evening(8, { minutes: 20 });
  const reporter = new Reporter(evening.card(0), { send: () => undefined });
  const toPhone = { send: (_, message) => reporter.receive(ORGANIZER, message, NOW + 3_600_000) };
  evening.add({ kind: 'clock', draw: evening.game.draw, endsAt: NOW + 60_000 });
  new EventServer(evening, toPhone, toPhone).tick(NOW);
  expect(reporter.delivery.endsAt).toBe(NOW + 3_660_000);
});

test('a slow table’s result is still owed after the organizer has moved on', async () => {
  const evening = new Evening(8);
  const room = new Room(evening, seeded(1));
  const card = evening.card(0);
  const reporter = room.phone(card);
  evening.next();
  reporter.offer(reportFor(card, [500, 0, 0, 0], { count: 1, isOver: false }), room.now);
  await room.pass(60_000);
  expect(reporter.delivery.refusal).toBe('earlierGame');
  reporter.offer(reportFor(card, [500, 600, 0, 0]), room.now);
  expect(reporter.delivery.refusal).toBeNull();
  await room.pass(60_000);
  expect(differingReports(evening.state, evening.state.games[0].tables[0])).toHaveLength(1);
});

test('a game that a table abandons does not hide the one that it starts again', async () => {
  const evening = new Evening(8);
  const room = new Room(evening, seeded(1));
  const card = evening.card(0);
  room.phone(card).offer(reportFor(card, [], { lines: [], isOver: false }), room.now);
  const again = reportFor(card, [2000, 0, 0, 0], { phone: 'two', round: 1, isOver: false });
  room.phone(card).offer(again, room.now);
  await room.pass(60_000);
  expect(eventStandings(evening.state, room.server.interim)[0].total).toBe(2000);
});
