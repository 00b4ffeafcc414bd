import type { Rules } from '$lib/rules/rules';
import { alikePoints, bestSplit, pointsOf, type Combination } from './combinations';
import { countOf, without, type Face } from './dice';

/** Three or more alike that are set aside, and that later dice may join. */
export interface AlikeGroup {
  face: Face;
  count: number;
}

/** The group after a keep. There is at most one, since two would use up all the dice. */
export function groupAfter(
  rules: Rules,
  group: AlikeGroup | null,
  kept: readonly Face[],
): AlikeGroup | null {
  if (!rules.extendAlike) return null;
  if (group) return { ...group, count: group.count + countOf(kept, group.face) };
  const face = kept.find((each) => countOf(kept, each) >= 3);
  return face ? { face, count: countOf(kept, face) } : null;
}

/** What one more die gains by joining this many, or null where it gains nothing. */
function joiningDie(rules: Rules, face: Face, count: number): Combination | null {
  if (count >= rules.dice) return null;
  const sofar =
    alikePoints(rules, face, count) ??
    pointsOf(bestSplit(rules, Array<Face>(count).fill(face)) ?? []);
  const step = (alikePoints(rules, face, count + 1) ?? 0) - sofar;
  const single = alikePoints(rules, face, 1) ?? 0;
  if (step > single) return { kind: 'joined', faces: [face], points: step };
  return single > 0 ? { kind: 'single', faces: [face], points: single } : null;
}

/** The highest-scoring way to use all of these ascending faces, where any may join a group. */
export function bestParts(
  rules: Rules,
  faces: Face[],
  group: AlikeGroup | null,
): Combination[] | null {
  let best = bestSplit(rules, faces);
  if (!group) return best;
  const joined: Combination[] = [];
  while (joined.length < countOf(faces, group.face)) {
    const die = joiningDie(rules, group.face, group.count + joined.length);
    if (!die) break;
    joined.push(die);
    const rest = bestSplit(
      rules,
      without(
        faces,
        joined.map(() => group.face),
      ),
    );
    if (rest && (!best || pointsOf([...joined, ...rest]) > pointsOf(best)))
      best = [...joined, ...rest];
  }
  return best;
}
