import { memoised } from '$lib/rules/memo';
import { accept, refuse, type Result } from '$lib/rules/result';
import type { Rules } from '$lib/rules/rules';
import { bestSplit, pointsOf, type Combination } from './combinations';
import { choicesOf, sortFaces, without, type Face } from './dice';

export interface Keep {
  /** Ascending. */
  faces: Face[];
  points: number;
  parts: Combination[];
}

export type KeepRefusal =
  | { code: 'nothingKept' }
  | { code: 'notThrown'; faces: Face[] }
  | { code: 'doesNotScore'; faces: Face[] };

function asKeep(faces: Face[], parts: Combination[]): Keep {
  return { faces, points: pointsOf(parts), parts };
}

function partKeeps(rules: Rules, faces: readonly Face[]): Keep[] {
  return choicesOf(faces).flatMap((choice) => {
    const parts = choice.length < faces.length && bestSplit(rules, choice);
    return parts ? [asKeep(choice, parts)] : [];
  });
}

/**
 * The keep of every die in a throw, if there is one. Its faces ascend, and `partScores` says
 * whether any smaller keep is legal.
 */
export function wholeKeep(rules: Rules, faces: Face[], partScores: boolean): Keep | null {
  const parts = bestSplit(rules, faces);
  if (parts) return asKeep(faces, parts);
  if (partScores || faces.length < 6 || rules.noScore === null) return null;
  return asKeep(faces, [{ kind: 'noScore', faces, points: rules.noScore }]);
}

function findKeeps(rules: Rules, faces: readonly Face[]): Keep[] {
  const keeps = partKeeps(rules, faces);
  const whole = faces.length > 0 && wholeKeep(rules, sortFaces(faces), keeps.length > 0);
  if (whole) keeps.push(whole);
  return keeps.sort((a, b) => b.points - a.points || a.faces.length - b.faces.length);
}

// Each tap reads its whole turn again, and there are fewer than a thousand different throws.
const knownKeeps = memoised<Rules, Map<string, Keep[]>>(() => new Map());

/** Every legal keep of a throw, highest first. None means a farkle. */
export function legalKeeps(rules: Rules, faces: readonly Face[]): Keep[] {
  const throws = knownKeeps(rules);
  const key = sortFaces(faces).join('');
  const keeps = throws.get(key) ?? findKeeps(rules, faces);
  throws.set(key, keeps);
  return [...keeps];
}

export function checkKeep(
  rules: Rules,
  faces: readonly Face[],
  claimed: readonly Face[],
): Result<Keep, KeepRefusal> {
  if (claimed.length === 0) return refuse({ code: 'nothingKept' });
  const kept = sortFaces(claimed);
  const missing = without(kept, faces);
  if (missing.length > 0) return refuse({ code: 'notThrown', faces: missing });
  const parts = bestSplit(rules, kept);
  if (parts) return accept(asKeep(kept, parts));
  const [largest] = legalKeeps(rules, kept).sort((a, b) => b.faces.length - a.faces.length);
  if (largest?.faces.length === kept.length) return accept(largest);
  return refuse({ code: 'doesNotScore', faces: without(kept, largest?.faces ?? []) });
}
