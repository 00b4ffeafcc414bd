import { expect } from '@playwright/test';
import { referenceTime } from './measures';

/** For a benchmark that only `npm run bench:all` has time for. */
export const LONG = { tag: '@long' };

/** Prints a figure. One that is over its budget fails the benchmark, and the rest still run. */
export function report(name, figure, unit, budget) {
  const limit = budget === undefined ? '' : ` (budget ${budget} ${unit})`;
  console.log(`${name}: ${Number(figure.toPrecision(4))} ${unit}${limit}`);
  if (budget !== undefined) expect.soft(figure, name).toBeLessThanOrEqual(budget);
}

/** Prints a time. Its budget is a multiple of the reference job, so that it holds on any machine. */
export function reportTime(name, ms, budget) {
  report(name, ms, 'ms');
  if (budget !== undefined)
    report(`${name}, over the reference`, ms / referenceTime(), 'times', budget);
}

export function percentile(figures, fraction) {
  return [...figures].sort((a, b) => a - b)[Math.floor(figures.length * fraction)];
}

export function mean(figures) {
  return figures.reduce((sum, figure) => sum + figure, 0) / figures.length;
}
