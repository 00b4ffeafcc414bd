import { hasExactFinish, type Rules } from '$lib/rules/rules';
import type { Face } from '$lib/scoring/dice';

export const PLAYER_RANGE = { min: 1, max: 20 } as const;
/** A game that has rivals keeps at least this many sides in play. */
export const LEAST_SIDES = 2;

export const NOTE_LIMIT = 200;
/** With `selects`, advice is on and its keep becomes the selected one by itself. */
export const ADVICE_MODES = ['on', 'selects', 'request', 'off'] as const;

export type AdviceMode = (typeof ADVICE_MODES)[number];
export type PlayerId = string;

export interface Player {
  id: PlayerId;
  name: string;
}

/** How a side stood on the paper sheet that a game carries on from. */
export interface PaperScore {
  total: number;
  isIn: boolean;
  /** Farkles in a row. */
  streak: number;
  /** The rounds that it had played. Those with fewest are still to play in the first round here. */
  rounds: number;
}

/** One side in a game, with one total: a player, or with partners a team that takes turns in order. */
export interface Side extends Player {
  partners?: Player[];
  headStart?: number;
  /** Unlike a head start, a rematch forgets it. */
  paper?: PaperScore;
}

export interface Throw {
  /** Only the faces that were entered, which may be fewer than the dice thrown. */
  faces: Face[];
  /** Empty for a farkle or a blank free throw. */
  keep: Face[];
  at: number;
  /** The camera read it. */
  byCamera?: true;
}

export const OUTCOMES = ['bank', 'farkle', 'skip', 'bust', 'instantWin'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** What a player did with a turn. */
export interface Play {
  outcome: Outcome;
  throws: Throw[];
  /** How many dice it took over, if it did. The points are whatever the turn before banked. */
  tookOver?: number;
  /** A farkle with no dice entered is known to have come on the first throw. */
  firstThrow?: true;
  /** The turn's own points, banked or lost, where they were typed in place of throws. */
  typed: number | null;
  /** The taps that entered it, as text, so that undo can step back through them. */
  taps: string;
}

/** What an entry says. An entry's place in the list is its `seq`. */
export type Change =
  | { kind: 'turn'; player: PlayerId; play: Play }
  // With `makesUp`, those who lost turns to a final round that no longer stands take them now.
  | { kind: 'correction'; target: number; play: Play; makesUp?: true }
  // Both cancel their target. Undo passes over take-backs, but can take back a reversal.
  | { kind: 'reversal'; target: number; makesUp?: true }
  | { kind: 'takeBack'; target: number }
  // With `keepsSeat`, as in format 1, a player whom it takes to the target is not moved to play last.
  | {
      kind: 'ruling';
      player: PlayerId;
      points: number;
      note: string;
      midTurn: boolean;
      keepsSeat?: true;
    }
  // A seat's id is that of the person who first took it, unless `person` names another.
  | { kind: 'join'; player: PlayerId; name: string; person?: PlayerId }
  | { kind: 'handOver'; player: PlayerId; name: string; person: PlayerId }
  | { kind: 'lineUp'; player: PlayerId; members: Player[] }
  | { kind: 'rename'; player: PlayerId; name: string }
  | { kind: 'leave'; player: PlayerId }
  | { kind: 'return'; player: PlayerId; midTurn: boolean }
  | { kind: 'reseat'; seats: PlayerId[] }
  | { kind: 'rules'; rules: Rules }
  // The round in progress becomes the final round.
  | { kind: 'finishRound' }
  | { kind: 'end'; isAbandoned?: true };

/** One of the phones that share a game: its number at the table, and whose it is, if they said. */
export interface Author {
  number: number;
  name: string | null;
}

/** When an entry was made, and how things stood. */
interface Occasion {
  at: number;
  /** The phone that made it, in a shared game. */
  by?: Author;
  /**
   * On a ruling, a departure, a return, and a turn under an exact finish: the format that it was
   * made in. Older ones have none, and replay as they did then, so that a game keeps its winner.
   */
  madeIn?: 4;
  /** The game was over already. No other entry counts once it is. */
  afterEnd?: true;
  /** How many taps the turn in progress had afterwards. Undo takes only later ones first. */
  afterTaps?: number;
  /** The turn that was in progress, where this entry set it aside or brought another back. */
  draftBefore?: Draft | null;
}

export type Entry = Change & Occasion;
export type EntryOf<Kind extends Entry['kind']> = Extract<Entry, { kind: Kind }>;

/** The turn in progress. */
export interface Draft {
  player: PlayerId;
  /** As text, like those of a play. */
  taps: string;
  /** When each throw was begun. */
  times: number[];
}

export interface Game {
  id: string;
  createdAt: number;
  /** The rules and the players in seat order as the game began; entries may change both. */
  rules: Rules;
  players: Side[];
  starter: PlayerId;
  advice: AdviceMode;
  entries: Entry[];
  /** Always the turn of the player who is up. */
  draft: Draft | null;
  /** The id of the latest action, which the next one must name. */
  lastAction: string | null;
  /** How many actions there have been, which tells the later of two copies without a clock. */
  actionCount: number;
}

/** Notes the format on those new entries whose effect depends on it. */
export function withFormat(rules: Rules, entry: Entry): Entry {
  const { kind } = entry;
  const dependsOnIt =
    kind === 'turn' ? hasExactFinish(rules) : ['ruling', 'leave', 'return'].includes(kind);
  return dependsOnIt ? { ...entry, madeIn: 4 } : entry;
}

export function append(game: Game, entry: Entry): Game {
  return { ...game, entries: [...game.entries, entry] };
}

export function sideName(members: readonly Player[]): string {
  return members.map(({ name }) => name).join(' & ');
}

export function membersOf({ id, name, partners = [] }: Side): Player[] {
  return [{ id, name }, ...partners];
}
