import type { Rules } from '$lib/rules/rules';
import { cancelledEntries, amendedBy } from '../record/cancelling';
import { membersOf, type Entry, type EntryOf, type Game, type PlayerId } from '../record/record';
import type { Offer } from '../turn/position';
import {
  callsOff,
  challengeBy,
  finalRoundOf,
  isOwedTurn,
  lastRoundOf,
  passesTarget,
  playOffAmong,
  reachesTarget,
  restingOnTarget,
  winnersOf,
  type FinalRound,
} from './ending';
import { TurnOrder } from './order';
import type { GameState, Line, PlayerState, TurnLine } from './state';
import { Tally } from './tally';

function note<Key>(lists: Map<Key, number[]>, key: Key, seq: number): void {
  lists.set(key, [...(lists.get(key) ?? []), seq]);
}

/** One pass through a record, which can be carried further as turns are added. */
export class ReplayRun {
  /** The rules in force, and those that later turns were played under if the game ended first. */
  #rules: Rules;
  #latestRules: Rules;
  readonly #starter: PlayerId;
  #entries: Entry[];
  #applied = 0;
  readonly #order: TurnOrder;
  readonly #firstRound: number;
  readonly #tallies: Map<PlayerId, Tally>;
  readonly #cancelled: Set<number>;
  readonly #amended = new Set<number | null>();
  readonly #corrections = new Map<number, number[]>();
  readonly #takenBack = new Map<PlayerId, number[]>();
  #lines: Line[] = [];
  #endedBy: number | null = null;
  #instantWinner: PlayerId | null = null;
  #isAbandoned = false;
  /** The round that the table chose to finish with. */
  #calledRound: number | null = null;
  #lastTurn: TurnLine | null = null;

  constructor({ rules, players, starter, entries }: Game) {
    this.#rules = rules;
    this.#latestRules = rules;
    this.#starter = starter;
    this.#entries = entries;
    this.#tallies = new Map(
      players.map((player, seat) => [
        player.id,
        new Tally(player.id, membersOf(player), seat, player),
      ]),
    );
    this.#order = new TurnOrder(players, starter);
    this.#firstRound = this.#order.round;
    this.#cancelled = cancelledEntries(entries);
    entries.forEach((entry, seq) => {
      if (entry.kind === 'correction') note(this.#corrections, entry.target, seq);
    });
    this.#settle();
  }

  /** Whether a record adds only turns to this one. Any other entry can alter the past. */
  leadsTo(entries: Entry[]): boolean {
    const known = this.#entries;
    return (
      entries.length >= known.length &&
      entries.every((entry, seq) =>
        seq < known.length ? entry === known[seq] : entry.kind === 'turn',
      )
    );
  }

  /** With `end`, it stops before that entry, though later corrections already apply. */
  runThrough(entries: Entry[], end = entries.length): GameState {
    this.#entries = entries;
    for (let seq = this.#applied; seq < end; seq++) {
      const entry = entries[seq];
      if (entry.kind === 'turn') this.#amended.add(amendedBy(entries, seq));
      if (!this.#cancelled.has(seq)) {
        this.#apply(entry, seq);
        this.#settle();
        this.#endedBy = this.#order.up === null ? (this.#endedBy ?? seq) : null;
      } else if (entry.kind === 'turn') {
        note(this.#takenBack, entry.player, seq);
      }
    }
    this.#applied = end;
    return this.#state();
  }

  /** Returns null, so that the compiler insists on a case for every kind of entry. */
  #apply(entry: Entry, seq: number): null {
    const order = this.#order;
    // What was done in play does nothing once a change to the record has ended the game before it.
    const counts = order.up !== null || entry.afterEnd === true;
    switch (entry.kind) {
      case 'turn':
        this.#turn(entry, seq);
        return null;
      case 'ruling':
        this.#ruling(entry, seq, counts);
        return null;
      case 'rules':
        this.#changeRules(entry, seq, counts);
        return null;
      case 'join':
        this.#join(entry);
        return null;
      case 'rename':
        this.#tallies.get(entry.player)?.rename(entry.name);
        return null;
      case 'handOver':
        this.#handOver(entry);
        return null;
      case 'lineUp':
        this.#tallies.get(entry.player)?.lineUp(entry.members);
        return null;
      case 'leave':
        if (counts) this.#leave(entry);
        return null;
      case 'return':
        if (counts) this.#comeBack(entry);
        return null;
      case 'reseat':
        order.reseat(entry.seats);
        return null;
      case 'finishRound':
        if (counts) this.#finishRound();
        return null;
      case 'end':
        if (counts) this.#end(entry);
        return null;
      case 'correction':
      case 'reversal':
        if (entry.makesUp) order.makeUpMissed();
        return null;
      case 'takeBack':
        return null;
    }
  }

  #turn(entry: EntryOf<'turn'>, seq: number): void {
    const { player, at } = entry;
    const tally = this.#tallies.get(player);
    if (!tally) return;
    const corrections = this.#corrections.get(seq) ?? [];
    const latest = corrections.findLast((correction) => !this.#cancelled.has(correction));
    const { play } = this.#entries[latest ?? seq] as EntryOf<'turn' | 'correction'>;
    const inFinalRound = this.#final !== null && !this.#order.playsTwice(player);
    const { round, counts } = this.#order.take(player);
    const judged = tally.judge(counts ? this.#rules : this.#latestRules, play, {
      seq,
      round,
      counts,
      lastBank: this.#bankBefore(player),
    });
    const takenBack = (this.#takenBack.get(player) ?? []).filter(
      (earlier) => !this.#amended.has(earlier),
    );
    this.#takenBack.delete(player);
    const line: TurnLine = {
      kind: 'turn',
      seq,
      at,
      round,
      inFinalRound,
      corrections,
      takenBack,
      ...judged,
    };
    this.#lines.push(line);
    this.#lastTurn = line;
    if (line.countsAs === 'instantWin') {
      this.#instantWinner = player;
      this.#order.isCutShort = true;
    } else if (this.#opens(tally)) {
      this.#order.openByBank(this.#openedBy(player, entry));
    } else if (line.change > 0) {
      this.#challenge(player, []);
    }
  }

  #challenge(player: PlayerId, finishing: PlayerId[]): void {
    const { final } = this.#order;
    const challenge = final && challengeBy(final, player, this.#players());
    if (challenge) this.#order.challenge(challenge, finishing);
  }

  #finishRound(): void {
    if (!this.#order.final) this.#calledRound = this.#order.round;
  }

  #end({ isAbandoned }: EntryOf<'end'>): void {
    this.#order.isCutShort = true;
    this.#isAbandoned ||= isAbandoned === true;
  }

  #bankBefore(player: PlayerId): Offer | null {
    const line = this.#lastTurn;
    if (line?.countsAs !== 'bank' || line.player === player) return null;
    return { points: line.change, dice: line.scored.throws.at(-1)?.after.dice ?? null };
  }

  #ruling(entry: EntryOf<'ruling'>, seq: number, counts: boolean): void {
    const { player, points, note, at } = entry;
    const tally = this.#tallies.get(player);
    if (!tally) return;
    const before = tally.total;
    // Such a ruling is refused when it is made, but a correction can raise the total before it.
    const isPastTarget = entry.madeIn !== undefined && passesTarget(this.#rules, before, points);
    const change = counts && !isPastTarget ? tally.add(this.#rules, points, seq) : 0;
    const { round, final, isCutShort } = this.#order;
    this.#lines.push({
      kind: 'ruling',
      seq,
      at,
      round,
      player,
      points,
      counts,
      isPastTarget,
      change,
      total: tally.total,
      note,
    });
    if (this.#opens(tally)) {
      this.#order.openByRuling(this.#openedBy(player, entry), entry.midTurn);
    } else if (final && entry.madeIn && callsOff(final, before, this.#players())) {
      if (!isCutShort) this.#order.callOff(entry.midTurn);
    } else if (change > 0 && this.#order.up) {
      this.#challenge(player, entry.midTurn ? [this.#order.up] : []);
    }
  }

  #changeRules({ rules, at }: EntryOf<'rules'>, seq: number, counts: boolean): void {
    this.#latestRules = rules;
    this.#lines.push({ kind: 'rules', seq, at, round: this.#order.round, rules });
    if (!counts) return;
    this.#rules = rules;
    // A correction can lift an earlier total past a target that was lowered here.
    const opener = [...this.#tallies.values()].find((tally) => this.#opens(tally));
    if (opener) this.#order.openByRuling(this.#openedBy(opener.id), false);
  }

  #join({ player: id, name, person }: EntryOf<'join'>): void {
    if (this.#tallies.has(id)) return;
    this.#tallies.set(id, new Tally(id, [{ id: person ?? id, name }], this.#tallies.size));
    this.#order.join(id);
  }

  #handOver({ player, person, name, afterEnd }: EntryOf<'handOver'>): void {
    const tally = this.#tallies.get(player);
    if (!tally) return;
    const playedBy = { id: person, name };
    const outgoing = tally.state(this.#rules, false).next.id;
    tally.lineUp([playedBy]);
    // After the end nobody takes over: it says who really played.
    if (!afterEnd) return;
    this.#lines = this.#lines.map((line) =>
      line.kind === 'turn' && line.player === player && line.playedBy.id === outgoing
        ? { ...line, playedBy }
        : line,
    );
  }

  #leave(entry: EntryOf<'leave'>): void {
    const tally = this.#tallies.get(entry.player);
    if (!tally) return;
    tally.leave(entry);
    this.#order.leave(entry.player);
  }

  #comeBack(entry: EntryOf<'return'>): void {
    this.#order.comeBack(entry);
    // A return can reopen the round before, which then takes in whatever was noted since.
    const { round } = this.#order;
    this.#lines = this.#lines.map((line) => (line.round > round ? { ...line, round } : line));
  }

  #opens(tally: Tally): boolean {
    return !this.#order.final && !this.#order.isCutShort && reachesTarget(this.#rules, tally.total);
  }

  /** With nobody to reply, reaching the target ends the game. */
  #openedBy(player: PlayerId, entry?: EntryOf<'turn' | 'ruling'>): FinalRound {
    const final = finalRoundOf(this.#rules, player, entry);
    return this.#isSolo ? { ...final, ending: 'atOnce' } : final;
  }

  get #isSolo(): boolean {
    return this.#tallies.size === 1;
  }

  /** A lone player's game ends by the same means as any other, but they have no final round. */
  get #final(): FinalRound | null {
    return this.#isSolo ? null : this.#order.final;
  }

  #settle(): void {
    const order = this.#order;
    if (order.final) order.excuse(restingOnTarget(order.final, this.#players()));
    if (order.final && order.up === null) {
      const level = playOffAmong(this.#rules.ties, this.#players());
      if (level.length > 0 && !order.isCutShort) order.playOff(level);
    }
    order.settle();
    if (!order.final && !order.isCutShort && order.round >= (this.#lastRound ?? Infinity))
      order.finishRound(lastRoundOf(this.#calledRound === null ? 'rounds' : 'table'));
  }

  get #lastRound(): number | null {
    return this.#calledRound ?? this.#rules.rounds;
  }

  #players(): PlayerState[] {
    const { seats, away } = this.#order;
    return seats.flatMap((id) => this.#tallies.get(id)?.state(this.#rules, away.has(id)) ?? []);
  }

  #state(): GameState {
    const order = this.#order;
    const final = this.#final;
    const rules = this.#rules;
    const players = this.#players();
    const up = players.find((player) => player.id === order.up) ?? null;
    const lastCounted = this.#lines.findLast(
      (line) => line.kind === 'turn' && line.countsAs !== 'uncounted',
    );
    return {
      rules,
      players,
      starter: this.#starter,
      lines: [...this.#lines],
      round: up ? order.round : (lastCounted?.round ?? this.#firstRound),
      lastRound: this.#lastRound,
      up,
      waiting: up ? order.waiting(rules) : [],
      missedTurns: order.missed.length,
      makeUps: up ? order.makeUps.map(({ player }) => player) : [],
      turnShort: up ? order.turnShort : [],
      final: final && {
        cause: final.cause,
        playOff: final.playOff,
        isChallenge: final.ending === 'challenge' && !final.playOff,
        takesNewcomers: isOwedTurn(final, null, false),
      },
      lastBank: up && this.#bankBefore(up.id),
      winners: up
        ? null
        : this.#isAbandoned
          ? []
          : winnersOf(rules.ties, players, this.#instantWinner),
      isInstantWin: this.#instantWinner !== null,
      endedBy: this.#endedBy,
      endedEarly: order.isCutShort && this.#instantWinner === null,
      isAbandoned: this.#isAbandoned,
      cancelled: this.#cancelled,
    };
  }
}
