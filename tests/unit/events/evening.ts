import { cardFor, cardSigner } from '$lib/events/cards';
import { factOf, newEvent } from '$lib/events/changes';
import { drawGame } from '$lib/events/draw/draw';
import { replayEvent } from '$lib/events/replay';
import { judgeClaim } from '$lib/events/reports';
import { eventStandings } from '$lib/events/standings';
import { PRESETS } from '$lib/rules/presets';
import { seeded } from '../advice/table';
import { NOW } from '../support/table';

export const KEYS = {
  secret: '11'.repeat(32),
  code: '23456789AB',
  topic: '22'.repeat(16),
  cipherKey: '33'.repeat(32),
};

const USUAL = {
  name: '',
  rules: PRESETS.farkel,
  games: 3,
  size: 4,
  seating: 'mix',
  ranking: 'total',
  hasFinalTable: false,
  minutes: null,
};

/** An event as its organizer runs it. People are called P1, P2 and so on. */
export class Evening {
  constructor(people, settings = {}, { seed = 1, keys = KEYS } = {}) {
    const names = Array.from({ length: people }, (_, index) => `P${index + 1}`);
    this.random = seeded(seed);
    this.facts = newEvent({ settings: { ...USUAL, ...settings }, keys, names }, NOW, this.random);
    this.state = replayEvent(this.facts);
  }

  get game() {
    return this.state.games.at(-1);
  }

  add(...changes) {
    this.facts.push(
      ...changes.map((change) => factOf(this.state.id, change, NOW + this.facts.length)),
    );
    this.state = replayEvent(this.facts);
  }

  /** The same event, to go on with in another browser. */
  backup() {
    const copy = new Evening(2);
    copy.facts = [...this.facts];
    copy.add();
    return copy;
  }

  idOf(name) {
    return [...this.state.people.values()].find((person) => person.name === name).id;
  }

  nameOf = (id) => this.state.people.get(id).name;

  next() {
    this.add(drawGame(this.state, this.state.games.length + 1, this.random));
  }

  /** Types a table's totals, in seat order. */
  type(table, totals, { draw, tables } = this.game) {
    const { seats } = tables[table];
    this.add(
      ...totals.map((total, seat) => ({ kind: 'total', draw, table, person: seats[seat], total })),
    );
  }

  /** Types every total of the game, by the number in each name. */
  typeAll(totalOf) {
    for (const { table, seats } of this.game.tables)
      this.type(
        table,
        seats.map((id) => totalOf(Number(this.nameOf(id).slice(1)))),
      );
  }

  card(table) {
    return cardFor(this.state, this.game, this.game.tables[table]);
  }

  /** Takes a report that was signed with a card, and gives any refusal. */
  claim(card, report, { draw, table } = card) {
    const { refusal, change } = judgeClaim(this.state, cardSigner(card.secret).key, {
      draw,
      table,
      report,
    });
    if (change) this.add(change);
    return refusal;
  }

  totalsOn({ players }) {
    const standings = eventStandings(this.state);
    return players.map(({ id }) => standings.find((row) => row.id === id).total);
  }

  /** Draws all the games that are left. */
  drawAll() {
    while (this.state.games.length < this.state.settings.games) this.next();
    return this;
  }

  /** How many meetings were not the first for their pair. */
  get repeats() {
    const pairs = this.state.games.flatMap(({ tables }) =>
      tables.flatMap(({ seats }) =>
        seats.flatMap((a) => seats.filter((b) => a < b).map((b) => a + b)),
      ),
    );
    return pairs.length - new Set(pairs).size;
  }
}

export function reportFor({ players }, totals, more = {}) {
  const lines = players.map(({ id, name }, seat) => ({
    person: id,
    name,
    total: totals[seat],
    rank: 1 + totals.filter((other) => other > totals[seat]).length,
    best: Math.max(0, totals[seat]),
    farkles: seat,
  }));
  return { phone: 'one', count: 10, round: 5, isOver: true, lines, ...more };
}
