import type { DieStyle, Vector } from './scene';

// Everything here is in a die's own frame, where it fills the cube from -0.5 to 0.5.

const TOUCHING = 0.003;
const MOST_STEPS = 24;
const BLEND = 0.03;

/** The distance to a cube with rounded edges, whose corners a ball has cut off. */
function distance(style: DieStyle, x: number, y: number, z: number): number {
  const flat = 0.5 - style.edgeRadius;
  const a = Math.max(Math.abs(x) - flat, 0);
  const b = Math.max(Math.abs(y) - flat, 0);
  const c = Math.max(Math.abs(z) - flat, 0);
  const cube = Math.sqrt(a * a + b * b + c * c) - style.edgeRadius;
  const ball = Math.sqrt(x * x + y * y + z * z) - style.ballRadius;
  const overlap = Math.max(BLEND - Math.abs(cube - ball), 0);
  return Math.max(cube, ball) + (overlap * overlap) / (4 * BLEND);
}

/** How far along a ray it meets the die, or Infinity. */
export function reach(style: DieStyle, from: Vector, ray: Vector): number {
  let enter = 0;
  let leave = Infinity;
  for (let axis = 0; axis < 3; axis++) {
    const middle = -from[axis] / ray[axis];
    const half = 0.5 / Math.abs(ray[axis]);
    enter = Math.max(enter, middle - half);
    leave = Math.min(leave, middle + half);
  }
  let along = enter;
  for (let step = 0; step < MOST_STEPS && along < leave; step++) {
    const gap = distance(
      style,
      from[0] + along * ray[0],
      from[1] + along * ray[1],
      from[2] + along * ray[2],
    );
    if (gap < TOUCHING) return along;
    along += gap;
  }
  return Infinity;
}

/** The outward direction at a point of the surface, of about unit length. */
export function normalAt(style: DieStyle, point: Vector): [number, number, number] {
  const step = 0.002;
  const here = distance(style, point[0], point[1], point[2]);
  return [
    (distance(style, point[0] + step, point[1], point[2]) - here) / step,
    (distance(style, point[0], point[1] + step, point[2]) - here) / step,
    (distance(style, point[0], point[1], point[2] + step) - here) / step,
  ];
}
