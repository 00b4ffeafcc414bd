import type { Point } from '../detection';
import { Cells } from './cells';
import type { Thumbnail } from './thumbnail';

/** A pixel has changed when its detail is this far out, which is about a twelfth in brightness. */
const TOLERANCE = 0.08;

/** How far a phone that is held still may drift between two thumbnails, in their pixels. */
const DRIFT = 3;

/** Fine detail, such as pips, flickers by up to this share of its contrast as a phone shakes. */
const FLICKER = 0.4;

const NO_SHIFT: Point = { x: 0, y: 0 };

function differs(
  now: Thumbnail,
  pixel: number,
  then: Thumbnail,
  oldPixel: number,
  flicker: number,
): boolean {
  for (let channel = 0; channel < 3; channel++) {
    const at = 3 * pixel + channel;
    const old = 3 * oldPixel + channel;
    const contrast = Math.min(now.high[at] - now.low[at], then.high[old] - then.low[old]);
    const tolerance = TOLERANCE + flicker * contrast;
    if (
      now.detail[at] > then.high[old] + tolerance ||
      now.detail[at] < then.low[old] - tolerance ||
      then.detail[old] > now.high[at] + tolerance ||
      then.detail[old] < now.low[at] - tolerance
    )
      return true;
  }
  return false;
}

function cellsWhere(thumbnail: Thumbnail, test: (x: number, y: number) => boolean): Cells {
  const cells = new Cells(thumbnail);
  for (let y = 0; y < thumbnail.height; y++) {
    for (let x = 0; x < thumbnail.width; x++) if (test(x, y)) cells.addPixel(x, y);
  }
  return cells;
}

/** Where two thumbnails of one size differ at all, even by the face of a die. */
export function changes(now: Thumbnail, then: Thumbnail): Cells {
  if (now === then) return new Cells(now);
  return cellsWhere(now, (x, y) => differs(now, y * now.width + x, then, y * now.width + x, 0));
}

/** Where they differ by more than a phone's shaking explains. */
export function movements(now: Thumbnail, then: Thumbnail): Cells {
  if (now === then) return new Cells(now);
  const { width, height } = now;
  let shift: Point | undefined;
  return cellsWhere(now, (x, y) => {
    const pixel = y * width + x;
    if (!differs(now, pixel, then, pixel, FLICKER)) return false;
    shift ??= shiftBetween(now, then);
    const [oldX, oldY] = [x + shift.x, y + shift.y];
    const wasInView = oldX >= 0 && oldX < width && oldY >= 0 && oldY < height;
    return wasInView && differs(now, pixel, then, oldY * width + oldX, FLICKER);
  });
}

/** How badly the green of every other pixel matches, if the picture has shifted this far. */
function mismatch(now: Thumbnail, then: Thumbnail, shift: Point): number {
  const offset = 3 * (shift.y * now.width + shift.x);
  let sum = 0;
  for (let y = DRIFT; y < now.height - DRIFT; y += 2) {
    for (let x = DRIFT; x < now.width - DRIFT; x += 2) {
      const at = 3 * (y * now.width + x) + 1;
      // Squared, so that a few dice count for more than the noise of a plain table.
      sum += (now.detail[at] - then.detail[at + offset]) ** 2;
    }
  }
  return sum;
}

/** The way from where things are in the picture to where they were, as a held phone drifts. */
export function shiftBetween(now: Thumbnail, then: Thumbnail): Point {
  if (now === then) return NO_SHIFT;
  let best = NO_SHIFT;
  // A shift must explain a good part of the difference, or it may be following a hand.
  let least = 0.8 * mismatch(now, then, NO_SHIFT);
  for (let y = -DRIFT; y <= DRIFT; y++) {
    for (let x = -DRIFT; x <= DRIFT; x++) {
      const amount = mismatch(now, then, { x, y });
      if (amount >= least) continue;
      least = amount;
      best = { x, y };
    }
  }
  return best;
}
