import type { Face } from '$lib/scoring/dice';

/**
 * One action within a turn, in the notation that drafts and records store:
 * a face; `R` roll on; `B` bank; `F` farkle; `S` skip; `K024` keep the dice at these positions;
 * `L024` the same for the previous throw; `=50` digits of a typed total; `C` clear those digits.
 */
export type Tap = `${Face}` | 'R' | 'B' | 'F' | 'S' | 'C' | `${'K' | 'L' | '='}${string}`;

export const TAP_PATTERN = /^(?:[1-6RBFSC]|[KL][0-5]{0,6}|=\d{1,2})$/;

export function isFaceTap(tap: Tap): tap is `${Face}` {
  return tap >= '1' && tap <= '6';
}

export function keepTap(positions: readonly number[]): Tap {
  return `K${positions.join('')}`;
}

export function lateKeepTap(positions: readonly number[]): Tap {
  return `L${positions.join('')}`;
}

export function parseTaps(text: string): Tap[] {
  return text.split(' ').filter((tap): tap is Tap => TAP_PATTERN.test(tap));
}
