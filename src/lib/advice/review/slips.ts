import type { Player } from '$lib/game/record/record';
import type { Aim } from '../question';
import type { Decision } from './decisions';

/** A choice that costs less than this, in chance to win or in points, is not mentioned. */
const NOTABLE_SHARE = 0.002;
const NOTABLE_POINTS = 20;
/** For a player with little chance left, the limit is this fraction of it, down to a floor. */
const NOTABLE_PART = 0.1;
const LEAST_SHARE = 0.0002;

/** A choice that the advice would have made otherwise, and what it cost. */
export interface Slip extends Omit<Decision, 'alternatives'> {
  /** The share of the win that it gave up, where that is what it is judged by. */
  lostShare: number | null;
  /** The points that it gave up on average, which are none where it was the way to score most. */
  lostPoints: number;
}

function slipOf({ alternatives: _, ...decision }: Decision, aim: Aim): Slip | null {
  const { taken, best } = decision;
  const goesByShare = aim === 'win' || taken.points === null;
  const lostShare =
    goesByShare && taken.share !== null && best.share !== null ? best.share - taken.share : null;
  const lostPoints = Math.max(0, (best.points ?? 0) - (taken.points ?? 0));
  const notable = Math.min(NOTABLE_SHARE, Math.max(LEAST_SHARE, NOTABLE_PART * (best.share ?? 0)));
  const isNotable =
    (lostShare ?? 0) >= notable || (taken.charge > 0 && lostPoints >= NOTABLE_POINTS);
  return isNotable ? { ...decision, lostShare, lostPoints } : null;
}

function byCost(a: Slip, b: Slip): number {
  return (b.lostShare ?? 0) - (a.lostShare ?? 0) || b.lostPoints - a.lostPoints;
}

/** The costliest first. */
export function slipsOf(decisions: readonly Decision[], aim: Aim): Slip[] {
  return decisions.flatMap((decision) => slipOf(decision, aim) ?? []).sort(byCost);
}

/** A whole game's review leaves out a choice that cost less of the win than this. */
const TELLING_SHARE = 0.005;

/** The table's slips that could have changed the game, with the costliest first. */
export function slipsThatMattered(
  players: readonly { player: Player; slips: Slip[] }[],
): { player: Player; slip: Slip }[] {
  return players
    .flatMap(({ player, slips }) => slips.map((slip) => ({ player, slip })))
    .filter(({ slip }) => slip.lostShare === null || slip.lostShare >= TELLING_SHARE)
    .sort((a, b) => byCost(a.slip, b.slip));
}
