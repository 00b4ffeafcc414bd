import type { Combination } from '$lib/scoring/combinations';
import { FACES, countOf, type Face } from '$lib/scoring/dice';
import type { Keep, KeepRefusal } from '$lib/scoring/keeps';
import names from '$messages/rules';
import t from '$messages/scoring';
import { figure } from './figures';
import { capitalised, listed } from './locale';
import { patternName } from './rules';

export function facesText(faces: readonly Face[]): string {
  return faces.join(' ');
}

export function combinationName({ kind, faces }: Combination): string {
  if (kind === 'joined') return names.joined({ face: faces[0] });
  if (kind === 'single') return names.singles({ count: 1, face: faces[0] });
  return kind === 'alike'
    ? names.ofAFace({ count: faces.length, face: faces[0] })
    : patternName(kind);
}

/** "three 1s + a single 5", with like singles counted together. */
export function keepName({ parts }: Keep): string {
  const singles = parts.filter(({ kind }) => kind === 'single');
  const counted = [...new Set(singles.map(({ faces }) => faces[0]))].map((face) =>
    names.singles({ count: singles.filter(({ faces }) => faces[0] === face).length, face }),
  );
  const groups = parts.filter(({ kind }) => kind !== 'single').map((part) => combinationName(part));
  return [...groups, ...counted].join(' + ');
}

/** "100 + 50 + 50", or the name of a combination that stands alone. */
export function keepSum(keep: Keep): string {
  if (keep.parts.length === 1 && keep.faces.length > 1) return capitalised(keepName(keep));
  return keep.parts.map(({ points }) => figure(points)).join(' + ');
}

/** "three 1s (1,000) + a single 1 (100)" */
export function breakdownText({ parts }: Keep): string {
  return parts
    .map((part) => t.part({ combination: combinationName(part), points: part.points }))
    .join(' + ');
}

export function keepLabel({ faces, points }: Keep): string {
  return t.keep({ faces: facesText(faces), points });
}

export function keepRefusalText(refusal: KeepRefusal): string {
  if (refusal.code === 'nothingKept' || refusal.code === 'overTarget') return t[refusal.code];
  const { faces } = refusal;
  if (refusal.code === 'notThrown')
    return t.notThrown({ count: faces.length, faces: facesText(faces) });
  return capitalised(t.doesNotScore({ dice: theDiceText(faces), count: faces.length }));
}

/** "the 3 and the two 6s" */
export function theDiceText(faces: readonly Face[]): string {
  return listed(
    [...new Set(faces)].map((face) => t.theDice({ count: countOf(faces, face), face })),
  );
}

const DIE_SIGNS = '⚀⚁⚂⚃⚄⚅';

/** Faces for a sentence in which they are drawn, so that "keep 5" cannot be read as five dice. */
export function drawnFaces(faces: readonly Face[]): string {
  return faces.map((face) => DIE_SIGNS[face - 1]).join('');
}

/** Such a sentence as its words and its dice. */
export function splitDrawn(text: string): (string | Face[])[] {
  return text
    .split(/([⚀-⚅]+)/)
    .map((part, index) =>
      index % 2 === 0 ? part : [...part].map((sign) => FACES[DIE_SIGNS.indexOf(sign)]),
    );
}
