import { countOf, type Face } from '$lib/scoring/dice';
import type { Alternative, Decision } from './decisions';

/** With fewer games or choices than this, no habits are reported. */
const LEAST_GAMES = 3;
const LEAST_CHOICES = 40;
/** A habit is a choice that costs this many points, made this often, in more than one game. */
const LEAST_CHARGE = 10;
const LEAST_TIMES = 5;
/** The record must show, beyond chance, that it is made at least this part of the time. */
const LEAST_RATE = 0.25;
/** One that is in none of this many latest games has been dropped. */
const LATELY = 3;
const MOST_HABITS = 3;
/** For a trend, each half of the record needs this many games and turns. */
const HALF = { games: 3, turns: 25 };
/** How large a change must be to count as a trend, in standard errors. */
const BEYOND_CHANCE = 2;

type Kind =
  | { code: 'spareFives' | 'spareOnes' | 'smallTriples' | 'leavesPoints' }
  | { code: 'banksEarly' | 'rollsOn'; dice: number };

/** How often it was done, of the times that it could have been, and the points that each cost. */
type Habit = Kind & { times: number; outOf: number; cost: number };

/** The points that a turn's choices gave up on average, in the earlier games and the later. */
interface Trend {
  code: 'better' | 'steady' | 'worse';
  earlier: number;
  later: number;
}

export interface Habits {
  games: number;
  choices: number;
  /** How many of the choices gave up next to nothing. */
  sound: number;
  habits: Habit[];
  trend: Trend | null;
}

function kindOf(way: Alternative, best: Alternative): Kind | null {
  if (way.charge < LEAST_CHARGE) return null;
  if (way.action === 'bank' && best.action === 'roll')
    return { code: 'banksEarly', dice: way.at.dice };
  if (way.action === 'roll' && best.action === 'bank')
    return { code: 'rollsOn', dice: way.at.dice };
  if (way.action !== 'roll') return null;
  const spare = (face: Face): number => countOf(way.keep, face) - countOf(best.keep, face);
  if (way.keep.length <= best.keep.length) return { code: 'leavesPoints' };
  if (spare(2) === 3 || spare(3) === 3) return { code: 'smallTriples' };
  if (spare(5) > 0) return { code: 'spareFives' };
  return spare(1) > 0 ? { code: 'spareOnes' } : null;
}

/** The slips that were one step from what was done: the other action, or another keep to roll on with. */
function temptationsOf({ alternatives, taken, best }: Decision): Kind[] {
  return alternatives
    .filter(
      ({ keep, action }) =>
        keep === taken.keep || (action === taken.action && action === best.action),
    )
    .flatMap((way) => kindOf(way, best) ?? []);
}

/** The lower end of Wilson's interval for a rate. */
function rateAtLeast(times: number, outOf: number): number {
  const squared = BEYOND_CHANCE ** 2;
  const margin = BEYOND_CHANCE * Math.sqrt((times * (outOf - times)) / outOf + squared / 4);
  return (times + squared / 2 - margin) / (outOf + squared);
}

const sum = (figures: number[]): number => figures.reduce((total, each) => total + each, 0);

function supportedHabits(games: Decision[][]): Habit[] {
  const tallies = new Map<
    string,
    { kind: Kind; outOf: number; made: { game: number; cost: number }[] }
  >();
  for (const [game, decisions] of games.entries()) {
    for (const decision of decisions) {
      const made = JSON.stringify(kindOf(decision.taken, decision.best));
      for (const [key, kind] of new Map(
        temptationsOf(decision).map((each) => [JSON.stringify(each), each]),
      )) {
        const tally = tallies.get(key) ?? { kind, outOf: 0, made: [] };
        tallies.set(key, tally);
        tally.outOf += 1;
        if (key === made) tally.made.push({ game, cost: decision.taken.charge });
      }
    }
  }
  return [...tallies.values()]
    .filter(
      ({ made, outOf }) =>
        made.length >= LEAST_TIMES && rateAtLeast(made.length, outOf) >= LEAST_RATE,
    )
    .filter(({ made }) => made.some(({ game }) => game !== made[0].game))
    .filter(({ made }) => made.some(({ game }) => game >= games.length - LATELY))
    .map(({ kind, outOf, made }) => ({
      ...kind,
      times: made.length,
      outOf,
      cost: sum(made.map(({ cost }) => cost)) / made.length,
    }))
    .sort((a, b) => b.times * b.cost - a.times * a.cost)
    .slice(0, MOST_HABITS);
}

/** What the choices of each turn gave up. */
function turnCosts(decisions: Decision[]): number[] {
  const costs = new Map<number, number>();
  for (const { seq, taken } of decisions) costs.set(seq, (costs.get(seq) ?? 0) + taken.charge);
  return [...costs.values()];
}

function trendOf(games: Decision[][]): Trend | null {
  const middle = Math.floor(games.length / 2);
  const halves = [games.slice(0, middle), games.slice(middle)].map((half) =>
    half.flatMap(turnCosts),
  );
  if (middle < HALF.games || halves.some(({ length }) => length < HALF.turns)) return null;
  const [earlier, later] = halves.map((costs) => sum(costs) / costs.length);
  const variances = halves.map((costs, half) => {
    const squares = sum(costs.map((cost) => (cost - [earlier, later][half]) ** 2));
    return squares / (costs.length - 1) / costs.length;
  });
  const isClear =
    Math.abs(earlier - later) > Math.max(1, BEYOND_CHANCE * Math.sqrt(sum(variances)));
  return { code: isClear ? (later < earlier ? 'better' : 'worse') : 'steady', earlier, later };
}

/** From one person's choices, by game and oldest first. Null where there is too little to go on. */
export function habitsOf(record: Decision[][]): Habits | null {
  const games = record.filter((decisions) => decisions.length > 0);
  const all = games.flat();
  if (games.length < LEAST_GAMES || all.length < LEAST_CHOICES) return null;
  return {
    games: games.length,
    choices: all.length,
    sound: all.filter(({ taken }) => taken.charge < LEAST_CHARGE).length,
    habits: supportedHabits(games),
    trend: trendOf(games),
  };
}
