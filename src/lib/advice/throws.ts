import type { Rules } from '../rules/rules';
import { bestSplit, patternOf, pointsOf } from '../scoring/combinations';
import { FACES, type Face } from '../scoring/dice';

/** A throw, whatever the order of its faces. */
interface Throw {
  /** Ascending. */
  faces: Face[];
  /** The count of each face as a digit in base 7, so that adding codes joins two sets of dice. */
  code: number;
  /** How many ordered throws show these faces. */
  ways: number;
}

export interface ThrowOffer {
  dice: number;
  ways: number;
  /** The most points for keeping 1, 2, … dice; 0 where no keep has that many. */
  points: number[];
}

const FACE_CODES = [0, ...FACES.map((face) => 7 ** (face - 1))];

function withOneMoreDie(throws: Throw[]): Throw[] {
  const larger: Throw[] = [];
  for (const { faces, code, ways } of throws) {
    for (const face of FACES.slice((faces.at(-1) ?? 1) - 1)) {
      const alike = faces.includes(face) ? faces.length - faces.indexOf(face) + 1 : 1;
      larger.push({
        faces: [...faces, face],
        code: code + FACE_CODES[face],
        ways: (ways * (faces.length + 1)) / alike,
      });
    }
  }
  return larger;
}

/** Searching for a split is slow and most sets of dice have none, so rule those out first. */
function mightScore(rules: Rules, { faces, code }: Throw, scoring: Set<number>): boolean {
  if (faces[0] === faces.at(-1)) return true;
  // Among six dice, any split into several parts has a single die or a triple as one of them.
  const splitsOff = (part: number): boolean => scoring.has(part) && scoring.has(code - part);
  if (faces.some((face) => splitsOff(FACE_CODES[face]) || splitsOff(3 * FACE_CODES[face]))) {
    return true;
  }
  const pattern = faces.length >= 5 && patternOf(faces);
  return Boolean(pattern && rules[pattern]);
}

/** What every throw of any number of dice offers. Each builds on the throws one die smaller. */
export function throwOffers(rules: Rules): ThrowOffer[] {
  const offers = new Map<number, ThrowOffer>();
  const scoring = new Set<number>();
  let throws: Throw[] = [{ faces: [], code: 0, ways: 1 }];
  for (let dice = 1; dice <= rules.dice; dice++) {
    throws = withOneMoreDie(throws);
    for (const each of throws) {
      const points = Array<number>(dice).fill(0);
      for (const face of dice > 1 ? each.faces : []) {
        const smaller = offers.get(each.code - FACE_CODES[face])!.points;
        for (let kept = 0; kept < dice - 1; kept++) {
          points[kept] = Math.max(points[kept], smaller[kept]);
        }
      }
      const split = mightScore(rules, each, scoring) && bestSplit(rules, each.faces);
      if (split) {
        scoring.add(each.code);
        points[dice - 1] = pointsOf(split);
      } else if (dice === 6 && !points.some(Boolean)) {
        points[dice - 1] = rules.noScore ?? 0;
      }
      offers.set(each.code, { dice, ways: each.ways, points });
    }
  }
  return [...offers.values()];
}
