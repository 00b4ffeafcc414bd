import type { Rules } from '$lib/rules/rules';
import { bestSplit, patternOf, pointsOf } from '$lib/scoring/combinations';
import { FACES, countOf, type Face } from '$lib/scoring/dice';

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
    const last = faces.at(-1) ?? 1;
    const alike = countOf(faces, last);
    for (let face: number = last; face <= 6; face++) {
      larger.push({
        faces: faces.concat(face as Face),
        code: code + FACE_CODES[face],
        ways: (ways * (faces.length + 1)) / (face === last ? alike + 1 : 1),
      });
    }
  }
  return larger;
}

/** Searching for a split is slow and most sets of dice have none, so rule those out first. */
function mightScore(rules: Rules, { faces, code }: Throw, scoring: Set<number>): boolean {
  let different = 0;
  for (let index = 0; index < faces.length; index++) {
    if (faces[index] === faces[index - 1]) continue;
    different++;
    // Among six dice, any split into several parts has a single die or a triple as one of them.
    const single = FACE_CODES[faces[index]];
    if (scoring.has(single) && scoring.has(code - single)) return true;
    if (scoring.has(3 * single) && scoring.has(code - 3 * single)) return true;
  }
  if (different === 1) return true;
  // A pattern takes five dice or more, and is either a run or made of pairs and larger groups.
  if (faces.length < 5 || (different < faces.length && 2 * different > faces.length)) return false;
  const pattern = patternOf(faces);
  return pattern !== undefined && rules[pattern] !== null;
}

/** The best keeps that leave at least one die, which are those of the throws one die smaller. */
function partKeeps({ faces, code }: Throw, offers: Map<number, ThrowOffer>): number[] {
  const points = Array<number>(faces.length).fill(0);
  for (let index = 0; index < faces.length; index++) {
    if (faces[index] === faces[index - 1]) continue;
    const smaller = offers.get(code - FACE_CODES[faces[index]])?.points ?? [];
    for (let kept = 0; kept < smaller.length; kept++) {
      if (smaller[kept] > points[kept]) points[kept] = smaller[kept];
    }
  }
  return points;
}

/** What every throw of any number of dice offers, fewest dice first. */
export function throwOffers(rules: Rules): ThrowOffer[] {
  const offers = new Map<number, ThrowOffer>();
  const scoring = new Set<number>();
  let throws: Throw[] = [{ faces: [], code: 0, ways: 1 }];
  for (let dice = 1; dice <= rules.dice; dice++) {
    throws = withOneMoreDie(throws);
    for (const each of throws) {
      const points = partKeeps(each, offers);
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
