import type { Face } from '$lib/scoring/dice';

export interface Point {
  x: number;
  y: number;
}

/** A rectangle in a picture, as shares of the picture's width and height. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const WHOLE_PICTURE: Area = { left: 0, top: 0, right: 1, bottom: 1 };

/** Where a die lies in a picture, and the length of its edge, in pixels. */
export interface Spot extends Point {
  edge: number;
}

/** A place where the finder suspects a die, and how strongly, from 0 to 1. */
export interface Candidate extends Spot {
  score: number;
}

export interface SeenDie extends Spot {
  face: Face;
  isSure: boolean;
  /** Whether it came to rest in or against a hand, which only a video can show. */
  isHeld?: boolean;
}

/** What keeps a picture from being read with confidence. */
export type Hint = 'dark' | 'far' | 'slanted';

/** What was read from one picture. */
export interface Detection {
  width: number;
  height: number;
  /** From left to right. */
  dice: SeenDie[];
  /** Whether something else in the picture may be a die too. */
  mayHaveMore: boolean;
  hint: Hint | null;
  /** The dice and whatever else may be one, which the next frame need not search for again. */
  candidates: Candidate[];
  /** Whether a die lay otherwise a moment before, which only a video can show. */
  hasMovingDie?: boolean;
  /** The earliest time at which a video showed the dice lying like this, by `performance.now()`. */
  seenAt?: number;
}

export function isSure({ dice, mayHaveMore, hint }: Detection): boolean {
  return dice.length > 0 && dice.every((die) => die.isSure) && !mayHaveMore && !hint;
}

export function facesOf(dice: readonly SeenDie[]): Face[] {
  return dice.map(({ face }) => face);
}

export function distance(first: Point, second: Point): number {
  return Math.hypot(first.x - second.x, first.y - second.y);
}

/** The distance between two dice's centres, in edges. Dice that touch are 1 apart. */
export function gap(first: Spot, second: Spot): number {
  return (2 * distance(first, second)) / (first.edge + second.edge);
}
