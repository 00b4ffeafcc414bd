import type { Spot } from '../detection';
import { sample, type Picture } from './picture';

/** A die's top is sampled on a square of this many points each way. */
const POINTS = 20;

/** The color wheel is cut into this many hues. */
const HUES = 12;

/** A point is vivid if its channels differ by this much, and by this share of the brightest. */
const VIVID = { spread: 45, share: 0.45 };

/** A hue counts if it covers this share of the square, which is about half a pip. */
const LEAST_SHARE = 0.012;

/** How many points of each hue are vivid. */
function vividHues(values: Float32Array): number[] {
  const counts = Array<number>(HUES).fill(0);
  for (let at = 0; at < values.length; at += 3) {
    // A die may be turned any way, so the square's corners often show the table.
    const [across, down] = [(at / 3) % POINTS, Math.floor(at / 3 / POINTS)].map(
      (place) => place + 0.5 - POINTS / 2,
    );
    if (Math.hypot(across, down) > POINTS / 2) continue;
    const [red, green, blue] = [values[at], values[at + 1], values[at + 2]];
    const brightest = Math.max(red, green, blue);
    const spread = brightest - Math.min(red, green, blue);
    if (spread < Math.max(VIVID.spread, VIVID.share * brightest)) continue;
    const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
    counts[(Math.round((angle / (2 * Math.PI)) * HUES) + HUES) % HUES]++;
  }
  return counts;
}

/**
 * Whether it shows three vivid colors that are far apart, as a box of pencils or paints does. The
 * networks go by shape and take such a thing for a 6, but the pips of one face are all alike.
 */
export function isMulticolored(pyramid: Picture[], { x, y, edge }: Spot): boolean {
  const cut = { x, y, side: 0.85 * edge, angle: 0, isMirrored: false, stretch: 1 };
  const hues = vividHues(sample(pyramid, cut, POINTS)).flatMap((count, hue) =>
    count >= LEAST_SHARE * POINTS ** 2 ? [hue] : [],
  );
  const areApart = (first: number, second: number): boolean =>
    Math.min(Math.abs(first - second), HUES - Math.abs(first - second)) >= HUES / 4;
  return hues.some((first) =>
    hues.some(
      (second) =>
        areApart(first, second) &&
        hues.some((third) => areApart(third, first) && areApart(third, second)),
    ),
  );
}
