import { PATTERN_NAMES } from '$lib/rules/names';
import { capitalised, figure, listed, numberWord } from '$lib/rules/text';
import type { Combination } from './combinations';
import { countOf, type Face } from './dice';
import type { Keep, KeepRefusal } from './keeps';
import type { Reading } from './readings';

export function facesText(faces: readonly Face[]): string {
  return faces.join(' ');
}

function alikeText(face: Face, count: number): string {
  return `${numberWord(count)} ${face}s`;
}

export function combinationName({ kind, faces }: Combination): string {
  if (kind === 'single') return `a single ${faces[0]}`;
  return kind === 'alike' ? alikeText(faces[0], faces.length) : PATTERN_NAMES[kind];
}

/** "three 1s + a single 5", with like singles counted together. */
export function keepName({ parts }: Keep): string {
  const names = parts.map((part) => {
    const like = parts.filter((each) => each.kind === 'single' && each.faces[0] === part.faces[0]);
    const several = part.kind === 'single' && like.length > 1;
    return several ? `${numberWord(like.length)} single ${part.faces[0]}s` : combinationName(part);
  });
  return names
    .filter((name, index) => parts[index].kind !== 'single' || names.indexOf(name) === index)
    .join(' + ');
}

/** "three 1s 1,000 + a single 1 100" */
export function breakdownText({ parts }: Keep): string {
  return parts.map((part) => `${combinationName(part)} ${figure(part.points)}`).join(' + ');
}

export function keepLabel(keep: Keep): string {
  return `Keep ${facesText(keep.faces)}, ${figure(keep.points)} points`;
}

function diceText(faces: readonly Face[]): string {
  const groups = [...new Set(faces)].map((face) => {
    const count = countOf(faces, face);
    return count === 1 ? `the ${face}` : `the ${alikeText(face, count)}`;
  });
  return capitalised(listed(groups));
}

export function keepRefusalText(refusal: KeepRefusal): string {
  if (refusal.code === 'nothingKept') return 'Keep at least one scoring die';
  const one = refusal.faces.length === 1;
  if (refusal.code === 'doesNotScore') {
    return `${diceText(refusal.faces)} ${one ? 'does' : 'do'} not score`;
  }
  return `That keep has ${one ? 'a die' : 'dice'} that the throw does not: ${facesText(refusal.faces)}`;
}

export function readingText({ taken, other, otherPoints }: Reading): string {
  return `This rests on a reading: ${taken}. Where ${other}, it is ${figure(otherPoints)}.`;
}
