import type { Pattern, Vector } from './scene';

const clamp = (value: number): number => Math.min(Math.max(value, 0), 1);
const mix = (from: number, to: number, share: number): number => from + (to - from) * share;
const eased = (share: number): number => share * share * (3 - 2 * share);

/** A number from 0 to 1 that looks random, and is always the same at one point of a lattice. */
function hash(x: number, y: number, z: number): number {
  let bits = Math.imul(x, 374761393) ^ Math.imul(y, 668265263) ^ Math.imul(z, 1440662683);
  bits = Math.imul(bits ^ (bits >>> 13), 1274126177);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** Value noise: from 0 to 1, with about one hill to each unit of length. */
function noise(x: number, y: number, z: number): number {
  const i = Math.floor(x);
  const j = Math.floor(y);
  const k = Math.floor(z);
  const along = (row: number, level: number): number =>
    mix(hash(i, row, level), hash(i + 1, row, level), eased(x - i));
  const across = (level: number): number => mix(along(j, level), along(j + 1, level), eased(y - j));
  return mix(across(k), across(k + 1), eased(z - k));
}

/**
 * How much of a pattern's color shows at a point of a die, from 0 to 1. Each `seed` cuts the die
 * from another part of the same block, since no two dice of a set are alike.
 */
export function shareOf(pattern: Pattern, point: Vector, seed: number): number {
  const x = pattern.frequency * point[0] + 17 * seed;
  const y = pattern.frequency * point[1] + 29 * seed;
  const z = pattern.frequency * point[2] + 43 * seed;
  const swirl = pattern.swirl === 0 ? 0 : pattern.swirl * noise(1.3 * y, 1.3 * z, 1.3 * x);
  const level = noise(x + swirl, y - 0.7 * swirl, z + 0.4 * swirl);
  return clamp(0.5 + (level - pattern.threshold) * pattern.sharpness);
}
