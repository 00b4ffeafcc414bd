import { cell, usualEdge } from '../model/model.json';
import { gap, type Area, type Candidate, type Point, type Spot } from '../detection';
import type { Network } from './networks';
import type { Picture } from './picture';

// The reader throws out what is no die, so the finder's job is only to miss nothing.
const LEAST_SCORE = 0.12;
const MOST_CANDIDATES = 32;

/** The finder judges a place by what lies within about this many pixels of it. */
const CONTEXT = 4 * cell;

/** Part of a picture, in its pixels. */
interface Window {
  left: number;
  top: number;
  width: number;
  height: number;
}

function windowOn({ width, height }: Picture, area: Area): Window {
  // On the finder's grid, so that its answers are those that it gives for the whole picture.
  const start = (place: number): number => Math.max(Math.floor((place - CONTEXT) / cell) * cell, 0);
  const left = start(area.left * width);
  const top = start(area.top * height);
  const right = Math.min(Math.ceil(area.right * width) + CONTEXT, width);
  const bottom = Math.min(Math.ceil(area.bottom * height) + CONTEXT, height);
  return { left, top, width: right - left, height: bottom - top };
}

function inputOf(picture: Picture, { left, top, width, height }: Window): Float32Array {
  const { data } = picture;
  const input = new Float32Array(3 * width * height);
  for (let row = 0; row < height; row++) {
    const start = (top + row) * picture.width + left;
    for (let column = 0; column < width; column++) {
      const from = 4 * (start + column);
      const to = 3 * (row * width + column);
      input[to] = data[from] / 64 - 2;
      input[to + 1] = data[from + 1] / 64 - 2;
      input[to + 2] = data[from + 2] / 64 - 2;
    }
  }
  return input;
}

function candidatesIn(finder: Network, picture: Picture, area: Area, scale: number): Candidate[] {
  const part = windowOn(picture, area);
  if (Math.min(part.width, part.height) < cell) return [];
  const { values, shape } = finder(inputOf(picture, part), [1, part.height, part.width, 3]);
  const [, rows, columns, answers] = shape;
  const found: Candidate[] = [];
  for (let index = 0; index < rows * columns; index++) {
    const score = 1 / (1 + Math.exp(-values[index * answers]));
    if (score < LEAST_SCORE) continue;
    const [, right, down, size] = values.subarray(index * answers);
    found.push({
      x: (part.left + ((index % columns) + 0.5 + right) * cell) * scale,
      y: (part.top + (Math.floor(index / columns) + 0.5 + down) * cell) * scale,
      edge: usualEdge * Math.exp(size) * scale,
      score,
    });
  }
  return found;
}

export function isWithin(
  { x, y }: Point,
  area: Area,
  { width, height }: Picture,
  margin = 0,
): boolean {
  return (
    x >= area.left * width - margin &&
    x <= area.right * width + margin &&
    y >= area.top * height - margin &&
    y <= area.bottom * height + margin
  );
}

/** Those that are not too close to an earlier one, and too like it in size, to be another die. */
export function distinct<Each extends Spot>(places: Each[], leastGap: number): Each[] {
  const kept: Each[] = [];
  // Dice that touch are also found as one, of up to twice their size, which must not hide them.
  const areAlike = (first: Spot, second: Spot): boolean =>
    gap(first, second) < leastGap &&
    Math.max(first.edge, second.edge) < 1.5 * Math.min(first.edge, second.edge);
  for (const place of places) if (!kept.some((other) => areAlike(place, other))) kept.push(place);
  return kept;
}

/** One candidate for each place, and the likeliest first. */
export function likeliest(candidates: Candidate[]): Candidate[] {
  const sorted = candidates.toSorted((first, second) => second.score - first.score);
  return distinct(sorted, 0.5).slice(0, MOST_CANDIDATES);
}

/** Searches an area of each copy of a picture that has at most this many pixels. */
export function findDice(
  finder: Network,
  pyramid: Picture[],
  mostPixels: number,
  area: Area,
): Candidate[] {
  return pyramid
    .flatMap((picture, level) =>
      picture.width * picture.height <= mostPixels
        ? candidatesIn(finder, picture, area, 2 ** level)
        : [],
    )
    .filter((candidate) => isWithin(candidate, area, pyramid[0], candidate.edge / 2));
}
