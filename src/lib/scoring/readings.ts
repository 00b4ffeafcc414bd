import type { Rules } from '$lib/rules/rules';
import { patternOf } from './combinations';
import { sortFaces, type Face } from './dice';
import { legalKeeps } from './keeps';

/** A point that rule sheets leave open, and that decides what this throw is worth. */
export interface Reading {
  taken: string;
  other: string;
  otherPoints: number;
}

export function bestPoints(rules: Rules, faces: readonly Face[]): number {
  return legalKeeps(rules, faces)[0]?.points ?? 0;
}

function alternatives(rules: Rules, faces: Face[]): [string, string, Partial<Rules>][] {
  const [split, whole] = [
    'alike dice may be split into the best parts',
    'alike dice score as one group',
  ];
  const found: [string, string, Partial<Rules>][] = [
    rules.splitAlike ? [split, whole, { splitAlike: false }] : [whole, split, { splitAlike: true }],
  ];
  if (patternOf(faces) === 'fourAndPair' && rules.threePairs !== null) {
    const asPairs = 'four alike and a pair count as three pairs';
    found.push(
      rules.fourAndPair === null
        ? ['three pairs need three different faces', asPairs, { fourAndPair: rules.threePairs }]
        : [
            'four alike and a pair score together',
            'they are only four alike',
            { fourAndPair: null },
          ],
    );
  }
  if (faces.length === 6 && faces[0] === faces[5] && rules.twoTriplets !== null) {
    const alike = { ...rules.alike, 6: rules.alike[6].map(() => rules.twoTriplets) };
    found.push([
      'two triplets need two different faces',
      'six alike count as two triplets',
      { alike },
    ]);
  }
  return found;
}

export function readingsOf(rules: Rules, faces: readonly Face[]): Reading[] {
  return alternatives(rules, sortFaces(faces)).flatMap(([taken, other, changes]) => {
    const otherPoints = bestPoints({ ...rules, ...changes }, faces);
    return otherPoints === bestPoints(rules, faces) ? [] : [{ taken, other, otherPoints }];
  });
}
