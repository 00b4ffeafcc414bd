import type { Face } from '$lib/scoring/dice';

export interface RollOffState<Seat> {
  /** Who throws in the latest go, and the faces that they have thrown in it. */
  level: readonly Seat[];
  thrown: readonly Face[];
  isAgain: boolean;
  winner: Seat | null;
}

/** Each throws one die and the highest starts. Those level for highest throw again. */
export function rollOff<Seat>(
  seats: readonly Seat[],
  faces: readonly Face[],
  isAgain = false,
): RollOffState<Seat> {
  const thrown = faces.slice(0, seats.length);
  const go = { level: seats, thrown, isAgain, winner: null };
  if (thrown.length < seats.length) return go;
  const highest = seats.filter((_, index) => thrown[index] === Math.max(...thrown));
  return highest.length === 1
    ? { ...go, winner: highest[0] }
    : rollOff(highest, faces.slice(seats.length), true);
}
