import type { Rules } from '$lib/rules/rules';
import { figure } from '$lib/rules/text';
import type { Face } from './dice';
import { checkKeep, legalKeeps } from './keeps';
import { bestPoints } from './readings';
import { facesText, keepName, keepRefusalText } from './wording';

/** What a whole throw is worth, in one sentence. */
export function verdictOn(rules: Rules, faces: readonly Face[]): string {
  const [best] = legalKeeps(rules, faces);
  if (!best) return 'Farkle: nothing scores';
  const hot = best.faces.length === rules.dice ? '. Hot dice!' : '';
  return `${figure(best.points)} points: ${keepName(best)}${hot}`;
}

export function verdictOnClaim(
  rules: Rules,
  faces: readonly Face[],
  claimed: readonly Face[],
): { legal: boolean; text: string } {
  const keep = checkKeep(rules, faces, claimed);
  if (!keep.ok) return { legal: false, text: `Not legal. ${keepRefusalText(keep.refusal)}.` };
  const { faces: kept, points } = keep.value;
  return {
    legal: true,
    text: `Legal. ${facesText(kept)} is worth ${figure(points)}: ${keepName(keep.value)}.`,
  };
}

/** The rule sets under which this throw is worth something else. */
export function dissenting(
  rules: Rules,
  others: readonly Rules[],
  faces: readonly Face[],
): Rules[] {
  const points = bestPoints(rules, faces);
  return others.filter(
    (other) => faces.length <= other.dice && bestPoints(other, faces) !== points,
  );
}
