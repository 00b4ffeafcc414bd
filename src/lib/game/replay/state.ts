import type { Rules } from '$lib/rules/rules';
import type { Play, Player, PlayerId } from '../record/record';
import type { ScoredPlay } from '../turn/play';
import type { Conditions } from '../turn/position';

export interface PlayerState extends Player {
  /** Who is in the seat now. */
  person: PlayerId;
  /** How many players were in the game before this one, whatever the seats are now. */
  arrival: number;
  total: number;
  isIn: boolean;
  /** Farkles in a row. */
  streak: number;
  away: boolean;
  /** The entry that made the total what it is. */
  since: number;
}

interface LineBase {
  seq: number;
  at: number;
  round: number;
}

interface ScoreLine extends LineBase {
  player: PlayerId;
  /** What this line adds to the player's total, and the total after it. */
  change: number;
  total: number;
}

export interface TurnLine extends ScoreLine {
  kind: 'turn';
  /** Who was in the seat, under the name that they had. */
  playedBy: Player;
  /** As last corrected. */
  play: Play;
  scored: ScoredPlay;
  conditions: Conditions;
  /** A void turn banked less than it turned out to need; an uncounted one fell after the end. */
  verdict: 'bank' | 'farkle' | 'skip' | 'void' | 'uncounted';
  /** What a farkle would have cost in this turn, whether or not it came. */
  atRisk: number;
  /** For a farkle, the rounds of the streak so far, and whether it completed the streak. */
  streakRounds: number[];
  penalised: boolean;
  inFinalRound: boolean;
  /** Every correction of this turn, reversed ones too, and the turns taken back in its place. */
  corrections: number[];
  takenBack: number[];
}

export interface RulingLine extends ScoreLine {
  kind: 'ruling';
  /** What the table agreed to, and whether it came before the end that now stands. */
  points: number;
  counts: boolean;
  note: string;
}

export interface RulesLine extends LineBase {
  kind: 'rules';
  rules: Rules;
}

export type Line = TurnLine | RulingLine | RulesLine;

/** Everything that follows from a record. */
export interface GameState {
  /** The rules now in force, and the players in their present seats. */
  rules: Rules;
  players: PlayerState[];
  starter: PlayerId;
  lines: Line[];
  round: number;
  /** Null once the game is over. */
  up: PlayerState | null;
  /** Who plays after `up` in the final round; before it, who would if `up` banked the target. */
  waiting: PlayerId[];
  /** How many turns the record passes over, and who is making such turns up. */
  missedTurns: number;
  makeUps: PlayerId[];
  final: { opener: PlayerId; target: number; playOff: boolean; takesNewcomers: boolean } | null;
  winners: PlayerId[] | null;
  /** The entry with which the game ended. */
  endedBy: number | null;
  endedEarly: boolean;
  cancelled: Set<number>;
}

export function turnLines(state: GameState): TurnLine[] {
  return state.lines.filter((line) => line.kind === 'turn');
}

export function isCorrected(state: GameState, line: TurnLine): boolean {
  return line.corrections.some((seq) => !state.cancelled.has(seq));
}

/** Empty for a player whose joining was reversed. */
export function nameOf(state: GameState, id: PlayerId): string {
  return state.players.find((player) => player.id === id)?.name ?? '';
}

export function winnersOf(state: GameState): PlayerState[] {
  return state.players.filter(({ id }) => state.winners?.includes(id));
}

export function conditionsOf(state: GameState): Conditions {
  return { rules: state.rules, isIn: state.up?.isIn ?? true };
}

export function isCounted(line: TurnLine | RulingLine): boolean {
  return line.kind === 'turn' ? line.verdict !== 'uncounted' : line.counts;
}
