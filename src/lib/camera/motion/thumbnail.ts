import type { Picture } from '../vision/picture';

/** The longer side of the small copy of each frame in which motion is looked for. */
export const THUMBNAIL_SIDE = 128;

/** A small copy of a frame, made ready for comparing with others. */
export interface Thumbnail extends Picture {
  /**
   * How much brighter each pixel is than its surroundings, as a logarithm, in red, green and blue.
   * Soft shadows and changes of exposure hardly show in it.
   */
  detail: Float32Array;
  /** The least and the most detail within a pixel of each, which allow for a little shake. */
  low: Float32Array;
  high: Float32Array;
}

/** A camera's noise changes no pixel of a thumbnail by more than this, except in poor light. */
const NOISE = 10;

/** The offset keeps the noise in dark places from counting as detail. */
const LOGARITHMS = Float32Array.from({ length: 256 }, (_, level) => Math.log(level + 24));

type Filter = (values: Float32Array, into: Float32Array, step: number) => void;

const blur: Filter = (values, into, step) => {
  for (let at = step; at < values.length - step; at++)
    into[at] = (values[at - step] + 2 * values[at] + values[at + step]) / 4;
};

const erode: Filter = (values, into, step) => {
  for (let at = step; at < values.length - step; at++)
    into[at] = Math.min(values[at - step], values[at], values[at + step]);
};

const dilate: Filter = (values, into, step) => {
  for (let at = step; at < values.length - step; at++)
    into[at] = Math.max(values[at - step], values[at], values[at + step]);
};

/** Applies a filter along the rows and then down the columns. The border is left as it is. */
function filtered(
  values: Float32Array,
  width: number,
  filter: Filter,
  reach: number,
): Float32Array {
  const across = values.slice();
  const row = 3 * width;
  for (let start = 0; start < values.length; start += row)
    filter(values.subarray(start, start + row), across.subarray(start, start + row), 3 * reach);
  const down = across.slice();
  filter(across, down, row * reach);
  return down;
}

export function thumbnailOf({ width, height, data }: Picture): Thumbnail {
  const levels = new Float32Array(3 * width * height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    for (let channel = 0; channel < 3; channel++)
      levels[3 * pixel + channel] = LOGARITHMS[data[4 * pixel + channel]];
  }
  // Without this blur, a pip would flicker as it crossed from one pixel to the next.
  const detail = filtered(levels, width, blur, 1);
  const surroundings = filtered(detail, width, blur, 3);
  for (let at = 0; at < detail.length; at++) detail[at] -= surroundings[at];
  const [low, high] = [erode, dilate].map((filter) => filtered(detail, width, filter, 1));
  return { width, height, data, detail, low, high };
}

/** Whether two pictures differ only by noise. */
export function isUnchanged(first: Picture, second: Picture): boolean {
  if (first.width !== second.width || first.height !== second.height) return false;
  for (let at = 0; at < first.data.length; at++) {
    if (Math.abs(first.data[at] - second.data[at]) > NOISE) return false;
  }
  return true;
}
