/** A source of numbers from 0 up to 1, such as `Math.random`. */
export type Random = () => number;

/** The draw knows people by their index among those who play. */
export type Tables = number[][];

/** What has happened so far to those who play, and what each of them needs. */
export interface History {
  /** By pair, at `a * people + b`: how often the two have shared a table. */
  meetings: Int16Array;
  shortTables: number[];
  firstSeats: number[];
  /** The table that each must stay at, if any. */
  fixed: (number | null)[];
}

/** As few tables as will do, with the short ones last. Nobody sits alone. */
export function tableSizes(people: number, size: number): number[] {
  const count = Math.max(1, Math.min(Math.ceil(people / size), Math.floor(people / 2)));
  return Array.from({ length: count }, (_, table) => Math.ceil((people - table) / count));
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  return items
    .map((item) => ({ item, key: random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);
}

export function dealtToTables(people: readonly number[], sizes: readonly number[]): Tables {
  const left = [...people];
  return sizes.map((size) => left.splice(0, size));
}

/** Swaps whoever is fixed to a table with someone there who is not. */
export function seatFixed(tables: Tables, { fixed }: History): void {
  fixed.forEach((wanted, person) => {
    const own = tables.find((seats) => seats.includes(person));
    const there = wanted === null ? own : tables[wanted];
    const seat = there?.findLastIndex((other) => fixed[other] !== wanted) ?? -1;
    if (!own || !there || own === there || seat < 0) return;
    own[own.indexOf(person)] = there[seat];
    there[seat] = person;
  });
}

/** Each table begins with whoever has begun least often. */
export function withFairStarts(tables: Tables, { firstSeats }: History, random: Random): Tables {
  return tables.map((seats) =>
    shuffled(seats, random).sort((a, b) => firstSeats[a] - firstSeats[b]),
  );
}
