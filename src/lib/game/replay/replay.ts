import type { Rules } from '$lib/rules/rules';
import {
  cancelledEntries,
  type Entry,
  type EntryOf,
  type Game,
  type PlayerId,
} from '../record/record';
import { TurnOrder } from './order';
import type { GameState, Line } from './state';
import { Tally } from './tally';

class Replay {
  #rules: Rules;
  readonly #starter: PlayerId;
  #entries: Entry[];
  #applied = 0;
  readonly #order: TurnOrder;
  readonly #tallies: Map<PlayerId, Tally>;
  readonly #cancelled: Set<number>;
  readonly #corrections = new Map<number, number[]>();
  readonly #takenBack = new Map<PlayerId, number[]>();
  readonly #lines: Line[] = [];

  constructor({ rules, players, starter, entries }: Game) {
    this.#rules = rules;
    this.#starter = starter;
    this.#entries = entries;
    this.#tallies = new Map(players.map((player, seat) => [player.id, new Tally(player, seat)]));
    this.#order = new TurnOrder([...this.#tallies.keys()], starter);
    this.#cancelled = cancelledEntries(entries);
    entries.forEach((entry, seq) => {
      if (entry.kind === 'correction') note(this.#corrections, entry.target, seq);
    });
  }

  /** Takes on a record that adds only turns to this one. Any other entry can alter the past. */
  extendTo(entries: Entry[]): boolean {
    const known = this.#entries;
    const follows =
      entries.length >= known.length &&
      entries.every((entry, seq) =>
        seq < known.length ? entry === known[seq] : entry.kind === 'turn',
      );
    if (follows) this.#entries = entries;
    return follows;
  }

  run(): GameState {
    for (; this.#applied < this.#entries.length; this.#applied++) {
      const [seq, entry] = [this.#applied, this.#entries[this.#applied]];
      if (!this.#cancelled.has(seq)) {
        this.#apply(entry, seq);
        this.#settle();
      } else if (entry.kind === 'turn') note(this.#takenBack, entry.player, seq);
    }
    return this.#state();
  }

  #apply(entry: Entry, seq: number): void {
    const order = this.#order;
    const tally = 'player' in entry ? this.#tallies.get(entry.player) : undefined;
    const line = { seq, at: entry.at, round: order.round };
    if (entry.kind === 'end') order.endedEarly = true;
    else if (entry.kind === 'reseat') order.reseat(entry.seats);
    else if (entry.kind === 'rules') {
      this.#rules = entry.rules;
      this.#lines.push({ kind: 'rules', ...line, rules: entry.rules });
      // A correction can lift an earlier total past a target that was lowered here.
      const opener = [...this.#tallies.values()].find((each) => this.#opens(each));
      if (opener) order.openByRuling(opener.id, entry.rules.ending, false);
    } else if (!tally) {
      if (entry.kind !== 'join') return;
      const player = { id: entry.player, name: entry.name };
      this.#tallies.set(player.id, new Tally(player, this.#tallies.size));
      order.join(entry.player);
    } else if (entry.kind === 'turn') this.#turn(entry, seq, tally);
    else if (entry.kind === 'rename') tally.name = entry.name;
    else if (entry.kind === 'leave') order.leave(tally.id);
    else if (entry.kind === 'return') order.comeBack(tally.id);
    else if (entry.kind === 'ruling') {
      const change = tally.add(this.#rules, entry.points, seq);
      const { id: player, total } = tally;
      this.#lines.push({ kind: 'ruling', ...line, player, change, total, note: entry.note });
      if (this.#opens(tally)) order.openByRuling(player, this.#rules.ending, entry.midTurn);
    }
  }

  #turn(entry: EntryOf<'turn'>, seq: number, tally: Tally): void {
    const corrections = this.#corrections.get(seq) ?? [];
    const latest = corrections.findLast((correction) => !this.#cancelled.has(correction));
    const { play } = this.#entries[latest ?? seq] as EntryOf<'turn' | 'correction'>;
    const inFinalRound = this.#order.final !== null;
    const counts = this.#order.take(tally.id);
    const { round } = this.#order;
    const judged = tally.judge(this.#rules, play, { seq, round, counts });
    const takenBack = this.#takenBack.get(tally.id) ?? [];
    this.#takenBack.delete(tally.id);
    const { at } = entry;
    this.#lines.push({
      kind: 'turn',
      seq,
      at,
      round,
      inFinalRound,
      corrections,
      takenBack,
      ...judged,
    });
    if (this.#opens(tally)) this.#order.openByBank(tally.id, this.#rules.ending);
  }

  #opens(tally: Tally): boolean {
    return !this.#order.final && !this.#order.endedEarly && tally.total >= this.#rules.target;
  }

  #settle(): void {
    const order = this.#order;
    if (order.final && order.queue.length === 0 && this.#rules.ties === 'playOff') {
      const level = this.#leaders();
      if (level.length > 1 && !order.away.has(level[0])) order.playOff(level);
    }
    order.settle();
  }

  /** Who would win if the game ended now. */
  #leaders(): PlayerId[] {
    const tallies = [...this.#tallies.values()];
    const best = Math.max(...tallies.map((tally) => tally.total));
    let level = tallies.filter((tally) => tally.total === best);
    if (this.#rules.ties === 'firstThere') {
      const first = Math.min(...level.map((tally) => tally.since));
      level = level.filter((tally) => tally.since === first);
    }
    const ids = level.map((tally) => tally.id);
    const present = ids.filter((id) => !this.#order.away.has(id));
    // A player who has left cannot take part in a play-off.
    return this.#rules.ties === 'playOff' && present.length > 0 ? present : ids;
  }

  #state(): GameState {
    const order = this.#order;
    const rules = this.#rules;
    const players = order.seats.flatMap(
      (id) => this.#tallies.get(id)?.state(rules, order.away.has(id)) ?? [],
    );
    const up = players.find((player) => player.id === order.up) ?? null;
    const rest = order.queue.slice(1);
    const lastCounted = this.#lines.findLast(
      (line) => line.kind === 'turn' && line.verdict !== 'uncounted',
    );
    return {
      rules,
      players,
      starter: this.#starter,
      lines: [...this.#lines],
      round: up ? order.round : (lastCounted?.round ?? 1),
      up,
      waiting: !up ? [] : order.final ? rest : order.owed(up.id, rules.ending, rest),
      final: order.final && { opener: order.final.opener, playOff: order.final.playOff },
      winners: up ? null : this.#leaders(),
      endedEarly: order.endedEarly,
      cancelled: this.#cancelled,
    };
  }
}

function note<Key>(lists: Map<Key, number[]>, key: Key, seq: number): void {
  lists.set(key, [...(lists.get(key) ?? []), seq]);
}

// A tap within a turn leaves the list of entries as it is, and so needs no new replay.
const replayed = new WeakMap<Entry[], { game: Game; state: GameState }>();
// A tap that ends a turn needs only the latest replay carried one entry further.
let latest: { game: Game; run: Replay } | undefined;

function beginAlike(a: Game, b: Game): boolean {
  return a.rules === b.rules && a.players === b.players && a.starter === b.starter;
}

/** Derives totals, streaks, whose turn it is and the winner from a record. It never throws. */
export function replay(game: Game): GameState {
  const known = replayed.get(game.entries);
  if (known && beginAlike(known.game, game)) return known.state;
  if (!latest || !beginAlike(latest.game, game) || !latest.run.extendTo(game.entries)) {
    latest = { game, run: new Replay(game) };
  }
  const state = latest.run.run();
  replayed.set(game.entries, { game, state });
  return state;
}

/** The state just before this entry was made. */
export function replayUpTo(game: Game, seq: number): GameState {
  return replay({ ...game, entries: game.entries.slice(0, seq) });
}
