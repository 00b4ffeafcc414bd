import { roomOf, type Rules } from '$lib/rules/rules';
import type { Outcome, PaperScore, Play, Player, PlayerId } from '../record/record';
import type { ScoredPlay } from '../turn/play';
import type { Conditions, Offer } from '../turn/position';
import type { FinalCause } from './ending';

export interface PlayerState extends Player {
  /** Who is in the seat: one person, or a team, whose `name` joins theirs. And whose turn is next. */
  members: Player[];
  next: Player;
  headStart: number;
  paper: PaperScore | null;
  /** How many players were in the game before this one, whatever the seats are now. */
  arrival: number;
  total: number;
  isIn: boolean;
  /** Farkles in a row. */
  streak: number;
  away: boolean;
  /** They left without ever taking a turn. */
  satOut: boolean;
  /** False for one who sat out, unless they left when such a total could still win. */
  canWin: boolean;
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
  countsAs: Outcome | 'void' | 'uncounted';
  /** The player's total and streak as the turn began. */
  before: { total: number; streak: number };
  /** What a farkle on the first throw cost by the rules, on top of any streak. */
  firstThrowCost: number;
  /** If `penalised`, the round of each farkle in the streak, or 0 for one that was on paper. */
  streakRounds: number[];
  /** Whether it is a farkle that completed a streak. */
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
  /** It adds nothing, since after a correction it would pass an exact finish. */
  isPastTarget: boolean;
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
  /** The round that the game ends with, where the rules or the table have fixed one. */
  lastRound: number | null;
  /** Null once the game is over. */
  up: PlayerState | null;
  /** Who plays after `up` in the final round; before it, who would if `up` banked the target. */
  waiting: PlayerId[];
  /** How many turns the record passes over, and who is making such turns up. */
  missedTurns: number;
  makeUps: PlayerId[];
  /** Who would have had a turn too few if the game ended now. */
  turnShort: PlayerId[];
  /** The final round, once it has opened. A player with no rivals has none. */
  final: {
    cause: FinalCause;
    playOff: boolean;
    /** Whoever passes the opener takes their place, and gives everyone else another turn. */
    isChallenge: boolean;
    takesNewcomers: boolean;
  } | null;
  /** The bank that the player who is up may be able to take over. */
  lastBank: Offer | null;
  /** Null until the game is over. An abandoned game has none, and nor has a game played alone. */
  winners: PlayerId[] | null;
  /** The game ended on a throw that wins whatever the totals. */
  isInstantWin: boolean;
  /** The entry with which the game ended. */
  endedBy: number | null;
  endedEarly: boolean;
  isAbandoned: boolean;
  cancelled: Set<number>;
}

export function isSolo({ players }: GameState): boolean {
  return players.length === 1;
}

/** The total that a player began with. */
export function startOf({ paper, headStart }: PlayerState): number {
  return paper?.total ?? headStart;
}

/** How many rounds were complete on paper when the record began. */
export function paperRounds({ players }: GameState): number {
  const rounds = players.flatMap(({ paper }) => paper?.rounds ?? []);
  return rounds.length > 0 ? Math.min(...rounds) : 0;
}

export function turnLines(state: GameState): TurnLine[] {
  return state.lines.filter((line) => line.kind === 'turn');
}

/** Empty for a player whose joining was reversed. */
export function nameOf(state: GameState, id: PlayerId): string {
  return state.players.find((player) => player.id === id)?.name ?? '';
}

export function conditionsOf({ rules, up, lastBank }: GameState): Conditions {
  return { rules, isIn: up?.isIn ?? true, room: roomOf(rules, up?.total ?? 0), lastBank };
}

/** Who played a turn: under their present name if the seat is theirs alone, else as they were called. */
export function whoPlayed(state: GameState, line: TurnLine | RulingLine): string {
  const side = state.players.find(({ id }) => id === line.player);
  if (!side || line.kind !== 'turn') return side?.name ?? '';
  const isAlone = side.members.every(({ id }) => id === line.playedBy.id);
  return isAlone ? side.name : line.playedBy.name;
}

/** Whether a turn took over a bank that a correction has since undone. */
export function lostItsBank({ play, conditions }: TurnLine): boolean {
  return play.tookOver !== undefined && conditions.lastBank === null;
}

/** How many dice a corrected bank now leaves, where the turn that took it over threw another number. */
export function diceNowLeft({ play, conditions: { lastBank, rules } }: TurnLine): number | null {
  if (play.tookOver === undefined || !lastBank?.dice) return null;
  const left = Math.min(lastBank.dice, rules.dice);
  return left === play.tookOver ? null : left;
}

export function isCounted(line: TurnLine | RulingLine): boolean {
  return line.kind === 'turn' ? line.countsAs !== 'uncounted' : line.counts;
}

/** Every person in the game, or all but those of one side. */
export function everyoneAt({ players }: GameState, but?: PlayerId): Player[] {
  return players.filter(({ id }) => id !== but).flatMap(({ members }) => members);
}
