import { cell, usualEdge } from '../model/model.json';
import { gap, type Spot } from '../sight';
import type { Network } from './networks';
import type { Picture } from './picture';

/** A place where the finder suspects a die, and how strongly, from 0 to 1. */
export interface Candidate extends Spot {
  score: number;
}

// The reader throws out what is no die, so the finder's job is only to miss nothing.
const LEAST_SCORE = 0.05;
const MOST_CANDIDATES = 32;

function inputOf({ width, height, data }: Picture): Float32Array {
  const input = new Float32Array(3 * width * height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    for (let channel = 0; channel < 3; channel++) {
      input[3 * pixel + channel] = data[4 * pixel + channel] / 64 - 2;
    }
  }
  return input;
}

function candidatesIn(finder: Network, picture: Picture, scale: number): Candidate[] {
  const { values, shape } = finder(inputOf(picture), [1, picture.height, picture.width, 3]);
  const [, rows, columns, answers] = shape;
  const found: Candidate[] = [];
  for (let index = 0; index < rows * columns; index++) {
    const score = 1 / (1 + Math.exp(-values[index * answers]));
    if (score < LEAST_SCORE) continue;
    const [, right, down, size] = values.subarray(index * answers);
    found.push({
      x: ((index % columns) + 0.5 + right) * cell * scale,
      y: (Math.floor(index / columns) + 0.5 + down) * cell * scale,
      edge: usualEdge * Math.exp(size) * scale,
      score,
    });
  }
  return found;
}

/** Those that are not too close to an earlier one to be another die. */
export function distinct<Each extends Spot>(places: Each[], leastGap: number): Each[] {
  const kept: Each[] = [];
  for (const place of places) {
    if (kept.every((other) => gap(place, other) >= leastGap)) kept.push(place);
  }
  return kept;
}

/** Searches each copy of a picture that has at most this many pixels. The likeliest come first. */
export function findDice(finder: Network, pyramid: Picture[], mostPixels: number): Candidate[] {
  const found = pyramid.flatMap((picture, level) =>
    picture.width * picture.height <= mostPixels ? candidatesIn(finder, picture, 2 ** level) : [],
  );
  found.sort((first, second) => second.score - first.score);
  return distinct(found, 0.5).slice(0, MOST_CANDIDATES);
}
