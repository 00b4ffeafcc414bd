import type { Face } from '$lib/scoring/dice';

/** Where a die lies in a picture, and the length of its edge, in pixels. */
export interface Spot {
  x: number;
  y: number;
  edge: number;
}

export interface SeenDie extends Spot {
  face: Face;
  isSure: boolean;
}

/** What keeps a picture from being read with confidence. */
export type Hint = 'dark' | 'far' | 'slanted';

/** What was read from one picture. */
export interface Sight {
  width: number;
  height: number;
  /** From left to right. */
  dice: SeenDie[];
  /** Whether something else in the picture may be a die too. */
  mayHaveMore: boolean;
  hint: Hint | null;
  /** The brightness of the picture on a coarse grid, which shows whether anything is moving. */
  shades: number[];
}

export function isSure({ dice, mayHaveMore, hint }: Sight): boolean {
  return dice.length > 0 && dice.every((die) => die.isSure) && !mayHaveMore && !hint;
}

export function facesOf(dice: readonly SeenDie[]): Face[] {
  return dice.map(({ face }) => face);
}

/** The distance between two dice's centres, in edges. Dice that touch are 1 apart. */
export function gap(first: Spot, second: Spot): number {
  return (2 * Math.hypot(first.x - second.x, first.y - second.y)) / (first.edge + second.edge);
}
