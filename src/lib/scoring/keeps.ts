import type { Rules } from '$lib/rules/rules';
import { memoised } from '$lib/util/memo';
import { accept, refuse, type Result } from '$lib/util/result';
import { alikePoints, pointsOf, type Combination } from './combinations';
import { choicesOf, sortFaces, without, type Face } from './dice';
import { bestParts, type AlikeGroup } from './joining';

export interface Keep {
  /** Ascending. */
  faces: Face[];
  points: number;
  parts: Combination[];
}

export type KeepRefusal =
  | { code: 'nothingKept' }
  | { code: 'overTarget' }
  | { code: 'notThrown'; faces: Face[] }
  | { code: 'doesNotScore'; faces: Face[] };

function asKeep(faces: Face[], parts: Combination[]): Keep {
  return { faces, points: pointsOf(parts), parts };
}

function partKeeps(rules: Rules, faces: readonly Face[], group: AlikeGroup | null): Keep[] {
  return choicesOf(faces).flatMap((choice) => {
    const parts = choice.length < faces.length && bestParts(rules, choice, group);
    return parts ? [asKeep(choice, parts)] : [];
  });
}

/**
 * The keep of every die in a throw, if there is one. Its faces ascend, and `partScores` says
 * whether any smaller keep is legal.
 */
export function wholeKeep(
  rules: Rules,
  faces: Face[],
  partScores: boolean,
  group: AlikeGroup | null = null,
): Keep | null {
  const parts = bestParts(rules, faces, group);
  if (parts) return asKeep(faces, parts);
  if (partScores || faces.length < 6 || rules.noScore === null) return null;
  return asKeep(faces, [{ kind: 'noScore', faces, points: rules.noScore }]);
}

function findKeeps(rules: Rules, faces: readonly Face[], group: AlikeGroup | null): Keep[] {
  const keeps = partKeeps(rules, faces, group);
  const whole = faces.length > 0 && wholeKeep(rules, sortFaces(faces), keeps.length > 0, group);
  if (whole) keeps.push(whole);
  return keeps.sort((a, b) => b.points - a.points || a.faces.length - b.faces.length);
}

// Each tap reads its whole turn again, and there are fewer than a thousand different throws.
const knownKeeps = memoised<Rules, Map<string, Keep[]>>(() => new Map());

/** Every legal keep of a throw, highest first. None means a farkle. */
export function legalKeeps(
  rules: Rules,
  faces: readonly Face[],
  group: AlikeGroup | null = null,
): Keep[] {
  const throws = knownKeeps(rules);
  const key = sortFaces(faces).join('') + (group ? ` ${group.face} ${group.count}` : '');
  const keeps = throws.get(key) ?? findKeeps(rules, faces, group);
  throws.set(key, keeps);
  return [...keeps];
}

export function checkKeep(
  rules: Rules,
  faces: readonly Face[],
  claimed: readonly Face[],
  group: AlikeGroup | null = null,
): Result<Keep, KeepRefusal> {
  if (claimed.length === 0) return refuse({ code: 'nothingKept' });
  const kept = sortFaces(claimed);
  const missing = without(kept, faces);
  if (missing.length > 0) return refuse({ code: 'notThrown', faces: missing });
  const parts = bestParts(rules, kept, group);
  if (parts) return accept(asKeep(kept, parts));
  const [largest] = legalKeeps(rules, kept, group).sort((a, b) => b.faces.length - a.faces.length);
  if (largest?.faces.length === kept.length) return accept(largest);
  return refuse({ code: 'doesNotScore', faces: without(kept, largest?.faces ?? []) });
}

export function winsAtOnce({ instantWin, dice }: Rules, faces: readonly Face[]): boolean {
  if (instantWin === 'none' || faces.length < dice) return false;
  return faces.every((face) => face === (instantWin === 'ones' ? 1 : faces[0]));
}

/** Whether the rules ask for another throw after this keep. They never do for only 1s and 5s that score as singles. */
export function needsConfirming(rules: Rules, { faces, points }: Keep): boolean {
  if (!rules.confirm) return false;
  const singles = faces.map((face) => alikePoints(rules, face, 1));
  return (
    singles.includes(null) ||
    singles.reduce<number>((sum, single) => sum + (single ?? 0), 0) < points
  );
}
