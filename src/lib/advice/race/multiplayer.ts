import type { Contender } from '../question';
import { levelOf } from '../turn/grid';
import type { Duel } from './duel';

/** In average turns: the luck that is still to come at the target, since the final round follows. */
const CLOSING_PLAY = 2;
/** How lucky a player may be from here on, in standard deviations, and how likely each is. */
const LUCKS = [-2.4, -1.6, -0.8, 0, 0.8, 1.6, 2.4, 3.2, 4];
const WEIGHTS = LUCKS.map((luck) => Math.exp(-(luck ** 2) / 2));
/** Keeps a chance of 0 or 1 from being infinitely many standard deviations. */
const NEVER_SURE = 1e-14;

// A logistic curve with a cubic term is within 0.0002 of the normal one, and can be inverted.
const LINEAR = 1.5976;
const CUBIC = 0.070566;

/** The chance that a normal variable is below this many standard deviations. */
function normal(deviations: number): number {
  return 1 / (1 + Math.exp(-deviations * (LINEAR + CUBIC * deviations * deviations)));
}

/** The inverse of `normal`, by Cardano's formula for a cubic. */
function deviationsOf(chance: number): number {
  const half = Math.log((chance + NEVER_SURE) / (1 - chance + NEVER_SURE)) / CUBIC / 2;
  const root = Math.sqrt(half * half + (LINEAR / CUBIC / 3) ** 3);
  return Math.cbrt(half + root) + Math.cbrt(half - root);
}

/**
 * Each player's share of the win between two turns, in the order in which they play. The round
 * ends after the first `inRound` of them.
 *
 * To win is to win a duel with every rival. Those duels are not independent, since the player's own
 * luck is in them all, so the chance of winning all is averaged over that luck.
 */
export function sharesBetweenTurns(
  duel: Duel,
  players: readonly Contender[],
  inRound: number,
): number[] {
  const beats = (one: number, other: number): number =>
    duel.share(players[one], players[other], one < inRound && other >= inRound);
  if (players.length === 2) {
    const share = beats(0, 1);
    return [share, 1 - share];
  }
  // A player who has further to go has more luck to come.
  const variances = players.map(
    ({ total }) => levelOf(duel.rules.target - total) / duel.average + CLOSING_PLAY,
  );
  const beatsAll = players.map(() => [...WEIGHTS]);
  /** `edge` is how far the first is ahead of the other, in standard deviations of their joint luck. */
  function meet(one: number, other: number, edge: number): void {
    const own = Math.sqrt(variances[one] / variances[other]);
    const lead = edge * Math.sqrt(1 + own * own);
    for (let index = 0; index < LUCKS.length; index++) {
      beatsAll[one][index] *= normal(lead + own * LUCKS[index]);
    }
  }
  for (let one = 0; one < players.length; one++) {
    for (let other = one + 1; other < players.length; other++) {
      const edge = deviationsOf(beats(one, other));
      meet(one, other, edge);
      meet(other, one, -edge);
    }
  }
  const raw = beatsAll.map((byLuck) => byLuck.reduce((sum, each) => sum + each, 0));
  const all = raw.reduce((sum, each) => sum + each, 0);
  return raw.map((each) => each / all);
}
