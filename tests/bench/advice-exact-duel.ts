import { TurnPlan } from '$lib/advice/turn/turn-plan';
import { throwTable } from '$lib/advice/turn/throw-table';
import { STYLE_REACH } from '$lib/advice/race/styles';

/**
 * Turns a solved duel into the exact one, in place, by solving every turn in full until no share
 * moves by more than the tolerance. It shares only the table's layout and its final round.
 */
export function makeExact(duel, tolerance) {
  const { totals, shares, rules } = duel;
  const { size, streaks } = totals;
  const plans = new Map();

  function solve(index, streak, rival, rivalStreak) {
    const level = totals.levelAt(index);
    const start = totals.indexAt(level);
    const top = Math.min(size + STYLE_REACH - 1 - start, 260);
    if (!plans.has(top)) plans.set(top, new TurnPlan(throwTable(rules), top));
    const plan = plans.get(top);
    const banked = duel.row(0, rival, rivalStreak, 0) + start;
    for (let gain = 0; gain <= top; gain++) {
      plan.bank[gain] = gain < totals.thresholdAt(index) ? 0 : 1 - shares[banked + gain];
    }
    const next = (streak + 1) % streaks;
    const fallen = next === 0 ? totals.penalised(index) : index;
    plan.solve(1 - shares[duel.row(0, rival, rivalStreak, next) + fallen]);
    const cell = duel.row(0, index, streak, rivalStreak) + rival;
    const moved = Math.abs(plan.roll[rules.dice] - shares[cell]);
    shares[cell] = plan.roll[rules.dice];
    return moved;
  }

  for (let moved = 1; moved > tolerance;) {
    moved = 0;
    for (let index = size - 1; index >= 0; index--) {
      for (let rival = index; rival >= 0; rival--) {
        for (let pair = streaks ** 2 - 1; pair >= 0; pair--) {
          const [one, other] = [Math.floor(pair / streaks), pair % streaks];
          moved = Math.max(moved, solve(index, one, rival, other), solve(rival, one, index, other));
        }
      }
    }
  }
}
