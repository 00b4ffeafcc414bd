import type { Die, DieStyle } from './scene';

export interface Side {
  face: number;
  radius: number;
  pips: readonly { u: number; v: number }[];
}

/** Each pip is mirrored through the middle of the face; odd faces have one there too. */
function halfOfPips(face: number, style: DieStyle): [number, number][] {
  if (face === 2 && style.straightTwo) return [[0, 0.85]];
  if (face === 2 || face === 3) return [[1, 1]];
  if (face === 4 || face === 5) return [-1, 1].map((v) => [1, v]);
  if (face === 6) return [-1, 0, 1].map((v) => [style.sixWidth, v]);
  return [];
}

function side(face: number, style: DieStyle, turned: boolean): Side {
  const pips = halfOfPips(face, style)
    .map(([u, v]) => (turned ? [-v, u] : [u, v]))
    .flatMap(([u, v]) =>
      [style.pipSpread, -style.pipSpread].map((spread) => ({ u: u * spread, v: v * spread })),
    );
  if (face % 2 === 1) pips.push({ u: 0, v: 0 });
  return { face, pips, radius: face === 1 ? style.aceRadius : style.pipRadius };
}

/** The sides that face +x, -x, +y, -y, +z and -z. Opposite faces add up to seven. */
export function sidesOf({ face, arrangement, style }: Die): Side[] {
  if (face === 0) return Array.from({ length: 6 }, () => side(0, style, false));
  const bit = (index: number): boolean => ((arrangement >> index) & 1) === 1;
  const others = [1, 2, 3]
    .filter((low) => low !== Math.min(face, 7 - face))
    .map((low, index) => (bit(index) ? low : 7 - low));
  if (bit(2)) others.reverse();
  return [...others, face].flatMap((shown, axis) =>
    [shown, 7 - shown].map((each) => side(each, style, bit(3 + axis))),
  );
}

/** The offset of a point of a side from the nearest pip, in pip radii. */
export function fromNearestPip({ pips, radius }: Side, u: number, v: number): [number, number] {
  let nearestU = 9;
  let nearestV = 9;
  for (const pip of pips) {
    const du = u - pip.u;
    const dv = v - pip.v;
    if (du * du + dv * dv < nearestU * nearestU + nearestV * nearestV) {
      nearestU = du;
      nearestV = dv;
    }
  }
  return [nearestU / radius, nearestV / radius];
}
