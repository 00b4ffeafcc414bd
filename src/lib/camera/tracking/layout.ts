import { positionsOf, type Face } from '$lib/scoring/dice';
import { facesOf, gap, type SeenDie } from '../detection';

/** A die whose centre is within this many edges of where it was has not moved. */
const STILL = 0.3;
const SIDE_BY_SIDE = 1.7;
const APART = 3;
const TOUCHING = 1.5;

export function isSameDie(first: SeenDie, second: SeenDie): boolean {
  return first.face === second.face && gap(first, second) < STILL;
}

export function except(dice: readonly SeenDie[], others: readonly SeenDie[]): SeenDie[] {
  return dice.filter((die) => !others.includes(die));
}

/** One of these dice for each of the faces, as far as they go. */
export function withFaces(dice: readonly SeenDie[], faces: readonly Face[]): SeenDie[] {
  return positionsOf(facesOf(dice), faces).map((position) => dice[position]);
}

/** Whether these dice lie as some of the earlier ones did, wherever the camera has moved to. */
export function isSameLayout(dice: readonly SeenDie[], earlier: readonly SeenDie[]): boolean {
  function canExtend(partners: SeenDie[]): boolean {
    const die = dice.at(partners.length);
    if (!die) return true;
    const isAsFarApart = (old: SeenDie): boolean =>
      partners.every((partner, index) => {
        const before = gap(old, partner);
        return Math.abs(gap(die, dice[index]) - before) < 0.4 + 0.2 * before;
      });
    return except(earlier, partners)
      .filter((old) => old.face === die.face && isAsFarApart(old))
      .some((old) => canExtend([...partners, old]));
  }
  return canExtend([]);
}

function nearest(die: SeenDie, dice: readonly SeenDie[]): number {
  return Math.min(...except(dice, [die]).map((other) => gap(die, other)));
}

/** Whether these dice lie side by side away from the rest, as thrown dice seldom do. */
export function liesApart(group: readonly SeenDie[], rest: readonly SeenDie[]): boolean {
  const distance = Math.min(...group.map((die) => nearest(die, rest)));
  if (distance < APART) return false;
  if (group.length > 1) return group.every((die) => nearest(die, group) < SIDE_BY_SIDE);
  // One die often rolls away by itself.
  return rest.length === 1 || rest.every((die) => 1.3 * nearest(die, rest) < distance);
}

/** Whether three or more dice all hang together, as they do when they have been swept up. */
export function isHeap(dice: readonly SeenDie[]): boolean {
  const heap = new Set(dice.slice(0, 1));
  for (const die of heap) {
    for (const other of dice) if (gap(die, other) < TOUCHING) heap.add(other);
  }
  return dice.length >= 3 && heap.size === dice.length;
}

/** Every way to pick dice with just these faces. */
export function groupsOf(dice: readonly SeenDie[], faces: readonly Face[]): SeenDie[][] {
  if (faces.length === 0) return [[]];
  return dice
    .filter(({ face }) => face === faces[0])
    .flatMap((die) => groupsOf(except(dice, [die]), faces.slice(1)).map((rest) => [die, ...rest]));
}
