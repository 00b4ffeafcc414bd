import {
  PATTERN_DICE,
  type AlikeCount,
  type Pattern,
  type Points,
  type Rules,
} from '$lib/rules/rules';
import { memoised } from '$lib/util/memo';
import { countOf, without, type Face } from './dice';

export interface Combination {
  /** A `joined` die adds to alike dice that an earlier throw set aside. */
  kind: 'single' | 'alike' | 'joined' | Pattern;
  faces: Face[];
  points: number;
}

const RUNS: Record<string, Pattern | undefined> = {
  '123456': 'straight',
  '12345': 'lowRun',
  '23456': 'highRun',
};

/** Patterns by how many dice show each face, so the faces of their groups always differ. */
const SHAPES: Record<string, Pattern | undefined> = {
  '222': 'threePairs',
  '33': 'twoTriplets',
  '24': 'fourAndPair',
  '23': 'fullHouse',
};

const SHORTEST_PATTERN = Math.min(...Object.values(PATTERN_DICE));

/** The pattern that these ascending faces form, whether or not a rule set scores it. */
export function patternOf(faces: readonly Face[]): Pattern | undefined {
  if (faces.length < SHORTEST_PATTERN) return undefined;
  const shape = [...new Set(faces)].map((face) => countOf(faces, face)).sort();
  return RUNS[faces.join('')] ?? SHAPES[shape.join('')];
}

export function alikePoints(rules: Rules, face: Face, count: number): Points {
  if (count === 1) return face === 1 ? rules.singleOne : face === 5 ? rules.singleFive : null;
  return count < 3 ? null : rules.alike[count as AlikeCount][face - 1];
}

function asCombination(rules: Rules, faces: Face[]): Combination | null {
  const pattern = patternOf(faces);
  const allAlike = faces[0] === faces.at(-1);
  const points = allAlike ? alikePoints(rules, faces[0], faces.length) : pattern && rules[pattern];
  if (!points) return null;
  return { kind: pattern ?? (faces.length === 1 ? 'single' : 'alike'), faces, points };
}

function breaksUpAlike(rules: Rules, faces: Face[], part: Face[]): boolean {
  return part.some((face) => {
    const count = countOf(faces, face);
    return countOf(part, face) < count && count > 2 && alikePoints(rules, face, count) !== null;
  });
}

export function pointsOf(parts: readonly Combination[]): number {
  return parts.reduce((sum, part) => sum + part.points, 0);
}

/** The parts of these ascending faces that the first could score in, largest first. */
function partsWithFirst(faces: Face[]): Face[][] {
  const parts = [faces];
  // A pattern leaves out one die at most.
  for (let left = faces.length - 1; faces.length > SHORTEST_PATTERN && left > 0; left--) {
    if (faces[left] !== faces[left + 1]) parts.push(faces.filter((_, index) => index !== left));
  }
  for (let count = countOf(faces, faces[0]); count > 0; count--) parts.push(faces.slice(0, count));
  return parts;
}

function searchSplit(rules: Rules, faces: Face[]): Combination[] | null {
  let best: Combination[] | null = null;
  // Largest parts first, so that of two splits worth the same the simpler one stands.
  for (const part of partsWithFirst(faces)) {
    const combination = asCombination(rules, part);
    if (!combination || (!rules.splitAlike && breaksUpAlike(rules, faces, part))) continue;
    const rest = bestSplit(rules, without(faces, part));
    if (rest && (!best || combination.points + pointsOf(rest) > pointsOf(best))) {
      best = [combination, ...rest];
    }
  }
  return best && best.sort((a, b) => b.faces.length - a.faces.length);
}

const knownSplits = memoised<Rules, Map<string, Combination[] | null>>(() => new Map());

/** The highest-scoring way to use all of these ascending faces, or null if one is left over. */
export function bestSplit(rules: Rules, faces: Face[]): Combination[] | null {
  if (faces.length === 0) return [];
  const known = knownSplits(rules);
  const key = faces.join('');
  let split = known.get(key);
  if (split === undefined) {
    split = searchSplit(rules, faces);
    known.set(key, split);
  }
  return split;
}
