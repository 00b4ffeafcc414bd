import { sameRules } from '$lib/rules/keys';
import type { Rules } from '$lib/rules/rules';
import type { Face } from './dice';
import { legalKeeps, type Keep } from './keeps';
import { bestPoints } from './readings';

/** What a whole throw is worth. */
export interface Verdict {
  /** Null for a farkle. */
  best: Keep | null;
  /** Every die thrown scores, however few they were. */
  hot: boolean;
}

/** More may have been `thrown` than are given, where a table enters only the scoring dice. */
export function verdictOn(rules: Rules, faces: readonly Face[], thrown = faces.length): Verdict {
  const best = legalKeeps(rules, faces).at(0) ?? null;
  return { best, hot: best?.faces.length === Math.max(thrown, faces.length) };
}

/** The other rule sets that could see this throw, by whether it is worth the same under them. */
export function opinionsOn(
  rules: Rules,
  all: readonly Rules[],
  faces: readonly Face[],
): { agreeing: Rules[]; dissenting: Rules[] } {
  const points = bestPoints(rules, faces);
  const others = all.filter((other) => faces.length <= other.dice && !sameRules(other, rules));
  const agreeing = others.filter((other) => bestPoints(other, faces) === points);
  return { agreeing, dissenting: others.filter((other) => !agreeing.includes(other)) };
}
