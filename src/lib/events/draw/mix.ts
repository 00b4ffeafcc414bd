import {
  dealtToTables,
  seatFixed,
  shuffled,
  type History,
  type Random,
  type Tables,
} from './tables';

// Drawing one game at a time runs into dead ends: 16 people can play five games with nobody
// meeting twice only if the first four leave room for the fifth. So all the games that are left are
// planned together, by simulated annealing on swaps of two people within one game.

const SWAPS_PER_SEAT = 10_000;
/** A swap's work grows with the size of a table. This much in all takes a fraction of a second. */
const MOST_WORK = 2_400_000;
/** The search cools from the first to the second several times over, since a cold one can be stuck. */
const TEMPERATURES = [0.3, 0.12];
const COOLINGS = 3;
/** Against one repeated meeting, the cost of a short table for someone who has had one more than another. */
const SHORT_TABLE_COST = 2;

/** A plan, and its cost, in which a third meeting weighs more than a second. */
class Plan {
  readonly games: Tables[];
  cost = 0;
  readonly #people: number;
  readonly #full: number;
  readonly #meetings: Int16Array;
  readonly #shortTables: number[];

  constructor(games: Tables[], { meetings, shortTables }: History) {
    this.games = games.map((tables) => tables.map(() => []));
    this.#people = shortTables.length;
    this.#full = games[0][0].length;
    this.#meetings = meetings.slice();
    this.#shortTables = [...shortTables];
    games.forEach((tables, game) =>
      tables.forEach((seats, table) => {
        for (const person of seats) {
          this.#count(person, this.games[game][table], seats.length, 1);
          this.games[game][table].push(person);
        }
      }),
    );
  }

  /** What the cost would gain if the people in these two seats changed places. */
  costOfSwap(here: number[], seat: number, there: number[], other: number): number {
    const a = here[seat];
    const b = there[other];
    const shortened = Math.sign(here.length - there.length);
    const forShort = shortened * (this.#shortTables[a] - this.#shortTables[b]) + shortened ** 2;
    return (
      this.#costOfReplacing(here, a, b) +
      this.#costOfReplacing(there, b, a) +
      SHORT_TABLE_COST * forShort
    );
  }

  swap(here: number[], seat: number, there: number[], other: number): void {
    const a = here[seat];
    const b = there[other];
    this.#count(a, here, here.length, -1);
    this.#count(b, there, there.length, -1);
    here[seat] = b;
    there[other] = a;
    this.#count(b, here, here.length, 1);
    this.#count(a, there, there.length, 1);
  }

  #costOfReplacing(seats: number[], leaving: number, coming: number): number {
    let cost = 0;
    for (const other of seats) {
      if (other === leaving) continue;
      const row = other * this.#people;
      cost += this.#meetings[row + coming] - (this.#meetings[row + leaving] - 1);
    }
    return cost;
  }

  /** Adds a person to those at a table of this size, or with -1 takes them away. */
  #count(person: number, seats: number[], size: number, change: 1 | -1): void {
    const costOf = (before: number): number => change * Math.min(before, before + change);
    for (const other of seats) {
      if (other === person) continue;
      this.cost += costOf(this.#meetings[person * this.#people + other]);
      this.#meetings[person * this.#people + other] += change;
      this.#meetings[other * this.#people + person] += change;
    }
    if (size === this.#full) return;
    this.cost += SHORT_TABLE_COST * costOf(this.#shortTables[person]);
    this.#shortTables[person] += change;
  }
}

/** The cost of the short tables if they were shared out as evenly as can be. */
function leastCost(games: number, sizes: number[], { shortTables }: History): number {
  const seats = sizes.filter((size) => size < sizes[0]).reduce((sum, size) => sum + size, 0);
  const counts = [...shortTables];
  let cost = 0;
  for (let game = 0; game < games; game++) {
    counts.sort((a, b) => a - b);
    for (let seat = 0; seat < seats; seat++) cost += counts[seat]++;
  }
  return SHORT_TABLE_COST * cost;
}

/** Seats each of the games that are left. It starts from an earlier plan, if there is one that still fits. */
export function mixed(
  games: number,
  sizes: number[],
  history: History,
  earlier: Tables[] | null,
  random: Random,
): Tables[] {
  const { fixed } = history;
  const start =
    earlier ??
    Array.from({ length: games }, () => dealtToTables(shuffled([...fixed.keys()], random), sizes));
  for (const tables of start) seatFixed(tables, history);
  const plan = new Plan(start, history);
  const goal = sizes.length > 1 ? leastCost(games, sizes, history) : Infinity;
  const pick = (count: number): number => Math.floor(random() * count);
  const swaps = Math.min(MOST_WORK / sizes[0], SWAPS_PER_SEAT * fixed.length * games);
  const [hot, cold] = TEMPERATURES;
  let best = { cost: plan.cost, games: start };
  for (let swap = 0; swap < swaps && best.cost > goal; swap++) {
    const tables = plan.games[pick(games)];
    const here = tables[pick(tables.length)];
    const there = tables[pick(tables.length)];
    const seat = pick(here.length);
    const other = pick(there.length);
    if (here === there || fixed[here[seat]] !== null || fixed[there[other]] !== null) continue;
    const cost = plan.costOfSwap(here, seat, there, other);
    const temperature = hot + (cold - hot) * (((swap * COOLINGS) / swaps) % 1);
    if (cost > 0 && random() > Math.exp(-cost / temperature)) continue;
    plan.swap(here, seat, there, other);
    if (plan.cost < best.cost)
      best = { cost: plan.cost, games: plan.games.map((game) => game.map((seats) => [...seats])) };
  }
  return best.games;
}
