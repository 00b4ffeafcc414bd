import type { Rules } from '$lib/rules/rules';
import { patternOf } from './combinations';
import { sortFaces, type Face } from './dice';
import { legalKeeps } from './keeps';

/** A way to read a point that rule sheets leave open. */
type ReadingTaken = 'split' | 'whole' | 'differentPairs' | 'fourAndPair' | 'differentTriplets';

/** A reading that decides what this throw is worth, and its worth when read the other way. */
export interface Reading {
  taken: ReadingTaken;
  otherPoints: number;
}

function bestPoints(rules: Rules, faces: readonly Face[]): number {
  return legalKeeps(rules, faces)[0]?.points ?? 0;
}

/** Each reading that bears on these dice, with the rules that would read it the other way. */
function alternatives(
  rules: Rules,
  faces: Face[],
): { taken: ReadingTaken; other: Partial<Rules> }[] {
  const found: ReturnType<typeof alternatives> = [
    { taken: rules.splitAlike ? 'split' : 'whole', other: { splitAlike: !rules.splitAlike } },
  ];
  if (patternOf(faces) === 'fourAndPair' && rules.threePairs !== null) {
    found.push(
      rules.fourAndPair === null
        ? { taken: 'differentPairs', other: { fourAndPair: rules.threePairs } }
        : { taken: 'fourAndPair', other: { fourAndPair: null } },
    );
  }
  if (faces.length === 6 && faces[0] === faces[5] && rules.twoTriplets !== null) {
    const alike = { ...rules.alike, 6: rules.alike[6].map(() => rules.twoTriplets) };
    found.push({ taken: 'differentTriplets', other: { alike } });
  }
  return found;
}

export function readingsOf(rules: Rules, faces: readonly Face[]): Reading[] {
  return alternatives(rules, sortFaces(faces)).flatMap(({ taken, other }) => {
    const otherPoints = bestPoints({ ...rules, ...other }, faces);
    return otherPoints === bestPoints(rules, faces) ? [] : [{ taken, otherPoints }];
  });
}
