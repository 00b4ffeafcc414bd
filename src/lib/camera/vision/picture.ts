import type { Point } from '../detection';

/** Rows of red, green, blue and alpha bytes, as a canvas gives them. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

/** A square to cut from a picture, which may be turned, mirrored and stretched. */
export interface Cut extends Point {
  side: number;
  angle: number;
  isMirrored: boolean;
  /** How much wider things come out, and by the same factor less tall. */
  stretch: number;
}

const SMALLEST_SIDE = 48;
const GRID = 24;

/** The mean of each byte of two pixels, all four at once. One rounds up, and the other down. */
const meanUp = (a: number, b: number): number => (a | b) - (((a ^ b) >>> 1) & 0x7f7f7f7f);
const meanDown = (a: number, b: number): number => (a & b) + (((a ^ b) >>> 1) & 0x7f7f7f7f);

function halved({ width, height, data }: Picture): Picture {
  const half = { width: width >> 1, height: height >> 1 };
  const from = new Int32Array(data.buffer, data.byteOffset, width * height);
  const pixels = new Int32Array(half.width * half.height);
  for (let row = 0; row < half.height; row++) {
    for (let column = 0; column < half.width; column++) {
      const at = 2 * (row * width + column);
      const upper = meanUp(from[at], from[at + 1]);
      const lower = meanUp(from[at + width], from[at + width + 1]);
      pixels[row * half.width + column] = meanDown(upper, lower);
    }
  }
  return { ...half, data: new Uint8ClampedArray(pixels.buffer) };
}

/** The picture, then copies that are each half as wide as the one before. */
export function pyramidOf(picture: Picture): Picture[] {
  const isSmallest = Math.min(picture.width, picture.height) < 2 * SMALLEST_SIDE;
  return isSmallest ? [picture] : [picture, ...pyramidOf(halved(picture))];
}

/** A cut as `size` rows of red, green and blue. Past the picture's border, the border repeats. */
export function sample(pyramid: Picture[], cut: Cut, size: number): Float32Array {
  // From the copy whose pixels are nearest in size to the crop's, so that none are skipped.
  const nearest = Math.floor(Math.log2(cut.side / size) + 0.3);
  const level = Math.min(Math.max(nearest, 0), pyramid.length - 1);
  const { width, height, data } = pyramid[level];
  const scale = 2 ** -level;
  const cos = (Math.cos(cut.angle) * cut.side * scale) / size;
  const sin = (Math.sin(cut.angle) * cut.side * scale) / size;
  const crop = new Float32Array(3 * size * size);
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      const across = ((column + 0.5 - size / 2) / cut.stretch) * (cut.isMirrored ? -1 : 1);
      const down = (row + 0.5 - size / 2) * cut.stretch;
      const x = within(cut.x * scale + across * cos - down * sin - 0.5, width);
      const y = within(cut.y * scale + across * sin + down * cos - 0.5, height);
      const right = x - Math.floor(x);
      const lower = y - Math.floor(y);
      const corner = 4 * (Math.floor(y) * width + Math.floor(x));
      for (let channel = 0; channel < 3; channel++) {
        const at = corner + channel;
        const under = at + 4 * width;
        crop[3 * (row * size + column) + channel] =
          (data[at] * (1 - right) + data[at + 4] * right) * (1 - lower) +
          (data[under] * (1 - right) + data[under + 4] * right) * lower;
      }
    }
  }
  return crop;
}

/** Kept short of the last pixel, so that it has a neighbour to be blended with. */
function within(position: number, length: number): number {
  return Math.min(Math.max(position, 0), length - 1.001);
}

/** How bright the brightest cell of a coarse grid is, from 0 to 255. */
export function brightestShade({ width, height, data }: Picture): number {
  const sums = new Float32Array(GRID * GRID);
  const counts = new Float32Array(GRID * GRID);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const cell = Math.floor((row * GRID) / height) * GRID + Math.floor((column * GRID) / width);
      const at = 4 * (row * width + column);
      sums[cell] += Math.max(data[at], data[at + 1], data[at + 2]);
      counts[cell]++;
    }
  }
  return Math.max(...sums.map((sum, cell) => sum / Math.max(counts[cell], 1)));
}
