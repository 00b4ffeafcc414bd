import type { Keys, PersonId, Place, Presence, Report, Seating, Settings } from './record';

export interface Entrant {
  id: PersonId;
  name: string;
  hasLeft: boolean;
  /** The numbers of the games that they miss. */
  sitsOut: Set<number>;
  /** The table that they stay at, if they cannot move easily. */
  table: number | null;
}

export interface Table extends Place {
  /** The number of its game. */
  game: number;
  seats: PersonId[];
  /** Those who went home with no total here, and whether that was known before the game closed. */
  departed: Map<PersonId, 'inTime' | 'late'>;
  /** Those whose missing totals the organizer has given up on. */
  waived: Set<PersonId>;
  /** By the key of a name that a phone has and the card does not, who that is. */
  aliases: Map<string, PersonId>;
  /** The organizer's own figures, which overrule any phone. */
  typed: Map<PersonId, number>;
  /** Each phone's latest report, and its latest from while this game was being played. */
  reports: Map<string, Report>;
  onTime: Map<string, Report>;
  /** The report that the organizer chose, if they did. While the game is open, it follows that phone. */
  accepted: Report | null;
  /** The keys of the reports, and of the lines in them, that the organizer has decided against. */
  overruled: Set<string>;
}

export interface EventGame {
  number: number;
  draw: string;
  isFinal: boolean;
  tables: Table[];
  plan: Seating[];
  endsAt: number | null;
  /** The totals of those who were taken out of this game, in case they are put back. */
  setAside: Map<PersonId, number>;
  /** Who qualified for the final table when the organizer last chose to leave it as it was. */
  keptAgainst: PersonId[] | null;
}

/** A total that counted, and was changed by the organizer. */
export interface Correction {
  at: number;
  game: number;
  table: number;
  person: PersonId;
  before: number;
  after: number | null;
}

/** Everything that follows from an event's facts. */
export interface EventState {
  id: string;
  createdAt: number;
  /** When the organizer last did anything. A phone's report does not count. */
  editedAt: number;
  settings: Settings;
  keys: Keys;
  people: Map<PersonId, Entrant>;
  games: EventGame[];
  /** Every draw that was made, whether or not it still stands. */
  draws: Set<string>;
  corrections: Correction[];
  isOver: boolean;
  /** Format 1 gave places and prizes by simpler rules, and its events keep their winners. */
  wasFinishedInFormat1: boolean;
}

/** The game that is being played, unless the event is over. */
export function openGameOf({ games, isOver }: EventState): EventGame | undefined {
  return isOver ? undefined : games.at(-1);
}

export function tableAt({ games }: EventState, { draw, table }: Place): Table | undefined {
  return games.find((game) => game.draw === draw)?.tables[table];
}

export function gameOf({ games }: EventState, table: Table): EventGame {
  return games[table.game - 1];
}

/** Everyone who has a seat in this game. */
export function seatedIn({ tables }: EventGame): PersonId[] {
  return tables.flatMap(({ seats }) => seats);
}

export function tablesInUse({ tables }: EventGame): Table[] {
  return tables.filter(({ seats }) => seats.length > 0);
}

export function tableOf({ tables }: EventGame, person: PersonId): Table | undefined {
  return tables.find(({ seats }) => seats.includes(person));
}

export function placeOf({ draw, table }: Place): Place {
  return { draw, table };
}

export function entrantName({ people }: EventState, id: PersonId): string {
  return people.get(id)?.name ?? '';
}

/** As it stands for the next game. */
export function presenceOf({ games }: EventState, { hasLeft, sitsOut }: Entrant): Presence {
  if (hasLeft) return 'left';
  return sitsOut.has(games.length + 1) ? 'sitsOut' : 'playing';
}
