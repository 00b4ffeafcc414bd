import type { Rules } from '$lib/rules/rules';
import type { Face } from '$lib/scoring/dice';
import type { Tap } from '../turn/taps';

export const PLAYER_RANGE = { min: 2, max: 20 } as const;
export const ENTRY_LIMIT = 20_000;
export const NOTE_LIMIT = 200;
export const ADVICE_MODES = ['on', 'request', 'off'] as const;

export type AdviceMode = (typeof ADVICE_MODES)[number];
export type PlayerId = string;

export interface Player {
  id: PlayerId;
  name: string;
}

export interface Throw {
  /** Only the faces that were entered, which may be fewer than the dice thrown. */
  faces: Face[];
  /** Empty for a farkle or a blank free throw. */
  keep: Face[];
  at: number;
}

export type Outcome = 'bank' | 'farkle' | 'skip';

/** What a player did with a turn. */
export interface Play {
  outcome: Outcome;
  throws: Throw[];
  /** The turn's total, where it was typed in place of throws. */
  typed: number | null;
  /** The taps that entered it, joined by spaces, so that undo can step back through them. */
  taps: string;
}

/** An entry without its time. An entry's place in the list is its `seq`. */
export type Change =
  | { kind: 'turn'; player: PlayerId; play: Play }
  | { kind: 'correction'; target: number; play: Play }
  // Both cancel their target. Undo passes over take-backs, but can take back a reversal.
  | { kind: 'takeBack'; target: number }
  | { kind: 'reversal'; target: number }
  | { kind: 'ruling'; player: PlayerId; points: number; note: string; midTurn: boolean }
  | { kind: 'join'; player: PlayerId; name: string }
  | { kind: 'rename'; player: PlayerId; name: string }
  | { kind: 'leave'; player: PlayerId }
  | { kind: 'return'; player: PlayerId }
  | { kind: 'reseat'; seats: PlayerId[] }
  | { kind: 'rules'; rules: Rules }
  | { kind: 'end' };

export type Entry = Change & { at: number };
export type EntryOf<Kind extends Entry['kind']> = Extract<Entry, { kind: Kind }>;

/** The turn in progress. */
export interface Draft {
  player: PlayerId;
  taps: Tap[];
  /** When each throw was begun. */
  times: number[];
}

export interface Game {
  id: string;
  createdAt: number;
  /** The rules and the players in seat order as the game began; entries may change both. */
  rules: Rules;
  players: Player[];
  starter: PlayerId;
  advice: AdviceMode;
  entries: Entry[];
  draft: Draft | null;
}

/** The entries that a take-back or reversal cancels. A cancelled reversal cancels nothing. */
export function cancelledEntries(entries: readonly Entry[]): Set<number> {
  const cancelled = new Set<number>();
  for (let seq = entries.length - 1; seq >= 0; seq--) {
    const entry = entries[seq];
    const cancels = entry.kind === 'takeBack' || entry.kind === 'reversal';
    if (cancels && !cancelled.has(seq)) cancelled.add(entry.target);
  }
  return cancelled;
}

export function append(game: Game, change: Change, at: number): Game {
  return { ...game, entries: [...game.entries, { ...change, at }] };
}
