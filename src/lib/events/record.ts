import type { Rules } from '$lib/rules/rules';

/** The version of an event's facts, and of a card as a phone keeps it. */
export const EVENT_FORMAT = 2;

export const RANGES = {
  people: { min: 2, max: 200 },
  games: { min: 1, max: 12 },
  size: { min: 2, max: 8 },
  minutes: { min: 1, max: 240 },
} as const;
export const TOTAL_LIMIT = 1_000_000;

export const SEATINGS = ['mix', 'standing'] as const;
export const RANKINGS = ['total', 'places'] as const;
export const PRESENCES = ['playing', 'sitsOut', 'left'] as const;

export type PersonId = string;
export type Presence = (typeof PRESENCES)[number];
/** The people at each table, in seat order. A table that is not in use has none. */
export type Seating = PersonId[][];

export interface Settings {
  name: string;
  rules: Rules;
  games: number;
  /** The most people that a draw puts at one table. */
  size: number;
  seating: (typeof SEATINGS)[number];
  ranking: (typeof RANKINGS)[number];
  hasFinalTable: boolean;
  /** How long the clock runs in each game, if there is one. */
  minutes: number | null;
}

/** The organizer's secret, from which every card's key is made, and what the event's code unlocks. */
export interface Keys {
  secret: string;
  code: string;
  topic: string;
  cipherKey: string;
}

export interface ReportLine {
  /** Null for someone who joined the table's game and is not on its card. */
  person: PersonId | null;
  name: string;
  total: number;
  /** Their place at the table, which an instant win or the rule for ties can set apart from the totals. 0 if they left before their first turn. */
  rank: number;
  best: number;
  farkles: number;
}

/** One table's game as one phone has it. A later snapshot has a higher count. */
export interface Report {
  phone: string;
  count: number;
  round: number;
  isOver: boolean;
  lines: ReportLine[];
  /** The finished game, packed as in a game link. */
  sheet?: string;
}

/** A table in one game: the id of the fact that drew it, and its index. */
export interface Place {
  draw: string;
  table: number;
}

export type EventChange =
  | { kind: 'create'; settings: Settings; keys: Keys }
  | { kind: 'length'; games: number }
  | { kind: 'join' | 'rename'; person: PersonId; name: string }
  | { kind: 'presence'; person: PersonId; presence: Presence }
  | { kind: 'fix'; person: PersonId; table: number | null }
  // `game` counts from 1. `plan` is the seating that the draw has in mind for the later games.
  | { kind: 'draw'; game: number; tables: Seating; plan: Seating[]; isFinal: boolean }
  | { kind: 'undraw'; draw: string }
  | { kind: 'clock'; draw: string; endsAt: number | null }
  // `alias` is what the table's phone calls someone who is not on its card.
  | ({ kind: 'seat'; person: PersonId; alias?: string } & Place)
  // Someone who `isDisplaced` lost their seat at the final table to another, and may win it back.
  | ({ kind: 'unseat'; person: PersonId; isDisplaced?: boolean } & Place)
  // The final table stays as it is, for as long as these are the people who qualify.
  | { kind: 'keepFinalists'; draw: string; qualified: PersonId[] }
  // The totals that a closed game lacks just now are no longer asked for.
  | { kind: 'waive'; draw: string }
  | ({ kind: 'total'; person: PersonId; total: number | null } & Place)
  | ({ kind: 'report'; report: Report } & Place)
  | ({ kind: 'accept'; phone: string } & Place)
  // Turns down a phone's latest report, or only its line with this `name`.
  | ({ kind: 'dismiss'; phone: string; name?: string } & Place)
  | { kind: 'finish' | 'reopen' };

/**
 * An event is the list of its facts, which only grows. The first is its `create`. Each has the
 * `format` that it was written in, except that in format 1 only the first does.
 */
export type EventFact = EventChange & { event: string; id: string; at: number; format?: number };
export type FactOf<Kind extends EventFact['kind']> = EventFact & { kind: Kind };
