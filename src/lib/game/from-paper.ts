import type { Rules } from '$lib/rules/rules';
import { rotated } from '$lib/util/rotate';
import type { Setup } from './new-game';
import type { PaperScore } from './record/record';
import type { Refusal } from './refusals';
import { reachesTarget } from './replay/ending';
import { checkPoints } from './turn/position';

export const PAPER_ROUND_LIMIT = 999;

/** Where a game on paper has got to. `up` is an index into `scores`, which has one for each side. */
export interface PaperSheet {
  scores: Omit<PaperScore, 'rounds'>[];
  round: number;
  up: number;
}

export function checkPaperTotal(rules: Rules, total: number): Refusal | null {
  if (Number.isNaN(total)) return { code: 'noPoints' };
  if (reachesTarget(rules, total)) return { code: 'paperTooHigh', target: rules.target };
  return checkPoints(Math.abs(total));
}

/** Whether a player must have banked to have this total, as streak penalties alone cannot make it. */
export function impliesOnBoard({ streak, streakWipes, stopAtZero }: Rules, total: number): boolean {
  if (total >= 0) return total > 0;
  return !streak || streakWipes || stopAtZero || total % streak.penalty !== 0;
}

export function checkPaperRound({ rounds }: Rules, round: number): Refusal | null {
  const most = rounds ?? PAPER_ROUND_LIMIT;
  return round >= 1 && round <= most ? null : { code: 'badRound', most };
}

/** A streak that was completed has cost its penalty, and begun again. */
export function checkPaperStreak({ streak }: Rules, farkles: number): Refusal | null {
  const most = (streak?.length ?? 1) - 1;
  return farkles <= most ? null : { code: 'badStreak', most };
}

/** The sides from the starter up to whoever is up have had their turn in the sheet's round. */
export function fromPaper(setup: Setup, { scores, round, up }: PaperSheet): Setup {
  const { players, starter } = setup;
  const order = rotated(
    [...players.keys()],
    players.findIndex(({ id }) => id === starter),
  );
  const havePlayed = order.slice(0, order.indexOf(up));
  return {
    ...setup,
    players: players.map((side, seat) => ({
      ...side,
      paper: { ...scores[seat], rounds: havePlayed.includes(seat) ? round : round - 1 },
    })),
  };
}
