import { rulesKey } from '$lib/rules/keys';
import { POINT_STEP, type Rules } from '$lib/rules/rules';
import { Cache } from '../cache';
import { hasQuickPlan } from '../coverage';
import { FullPlan } from './full-plan';
import { TOP_LEVEL, cellOf, levelOf, mayBank } from './grid';
import { leastBank, type TurnTerms, type TurnWorth } from './terms';
import { farkleChance, throwTable, type ThrowTable } from './throw-table';
import { TurnPlan } from './turn-plan';

function solvePoints(table: ThrowTable, threshold: number, penalty: number): Float64Array {
  const plan = new TurnPlan(table);
  for (let level = levelOf(threshold); level <= TOP_LEVEL; level++) {
    plan.bank[level] = level * POINT_STEP;
  }
  plan.solve(-penalty);
  return plan.roll;
}

const solved = new Cache<Float64Array>(32);
const fullPlans = new Cache<FullPlan>(8);

/** A turn played for the most points expected, less any penalty. */
export function pointsWorth(rules: Rules, terms: TurnTerms): TurnWorth {
  if (!hasQuickPlan(rules))
    return fullPlans.get(JSON.stringify(terms) + rulesKey(rules), () => new FullPlan(rules, terms));
  const { penalty } = terms;
  const table = throwTable(rules);
  const threshold = leastBank(rules, terms);
  const roll = solved.get(`${threshold} ${penalty} ${table.key}`, () =>
    solvePoints(table, threshold, penalty),
  );
  return {
    bank: (position) => (mayBank(position, threshold) ? position.points : null),
    roll: (position) => roll[cellOf(table, position)],
    farkleChance: (position) => farkleChance(table, position),
  };
}
