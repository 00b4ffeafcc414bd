import type { Pattern, Rules } from '$lib/rules/rules';
import { patternOf, pointsOf } from './combinations';
import { countOf, sortFaces, without, type Face } from './dice';
import { groupAfter } from './joining';
import { legalKeeps, type Keep } from './keeps';
import { verdictOn, type Setting } from './verdict';

/** Why a die that a table might argue about does or does not score. */
export type DieReason =
  // With those set aside it would be this many alike, if throws could be put together.
  | { code: 'notAlike' | 'aloneNotAlike'; face: Face; dice: number; count: number }
  | { code: 'notPattern'; pattern: Pattern }
  | { code: 'joins'; face: Face; dice: number; points: number }
  | { code: 'addsNothing'; face: Face; dice: number }
  | { code: 'pastTarget' | 'noCombination'; faces: Face[] };

function reasonForFace(
  face: Face,
  faces: readonly Face[],
  aside: readonly Face[],
  { best, mayJoin }: { best: Keep | undefined; mayJoin: boolean },
): DieReason | null {
  const dice = countOf(faces, face);
  const count = dice + countOf(aside, face);
  const parts = best?.parts.filter((part) => part.faces.includes(face)) ?? [];
  const joined = parts.filter(({ kind }) => kind === 'joined');
  const points = pointsOf(joined);
  if (points > 0) return { code: 'joins', face, dice: joined.length, points };
  if (mayJoin) return parts.length === 0 ? { code: 'addsNothing', face, dice } : null;
  if (count === dice || count < 3) return null;
  return { code: parts.length > 0 ? 'aloneNotAlike' : 'notAlike', face, dice, count };
}

/** `aside` is every die that lies on the table from earlier throws of this turn. */
export function dieReasons(
  rules: Rules,
  faces: readonly Face[],
  setting: Setting,
  aside: readonly Face[] = setting.aside ?? [],
): DieReason[] {
  const { keeps, kind } = verdictOn(rules, faces, setting);
  if (kind === 'instantWin') return [];
  const group = groupAfter(rules, null, setting.aside ?? []);
  const [best] = legalKeeps(rules, faces, group);
  const reasons = [...new Set(faces)].flatMap(
    (face) => reasonForFace(face, faces, aside, { best, mayJoin: group?.face === face }) ?? [],
  );
  const explained = (face: Face): boolean =>
    reasons.some((each) => 'face' in each && each.face === face);
  const pattern = aside.length > 0 ? patternOf(sortFaces([...aside, ...faces])) : undefined;
  const pastTarget = without(best?.faces ?? [], keeps.at(0)?.faces ?? []);
  const idle = without(faces, best?.faces ?? []).filter((face) => !explained(face));
  if (pastTarget.length > 0) reasons.push({ code: 'pastTarget', faces: pastTarget });
  if (pattern && rules[pattern]) reasons.push({ code: 'notPattern', pattern });
  // Dice that are yet to be entered could still make something of the others.
  if (idle.length > 0 && faces.length >= (setting.thrown ?? 0))
    reasons.push({ code: 'noCombination', faces: sortFaces(idle) });
  return reasons;
}
