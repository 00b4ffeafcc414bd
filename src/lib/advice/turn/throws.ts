import type { Rules } from '$lib/rules/rules';
import { FACES, countOf, type Face } from '$lib/scoring/dice';
import { wholeKeep } from '$lib/scoring/keeps';

/** A throw, whatever the order of its faces. */
interface Throw {
  /** Ascending. */
  faces: Face[];
  /** The count of each face as a digit in base 7, so that adding codes joins two sets of dice. */
  code: number;
  /** How many ordered throws show these faces. */
  ways: number;
}

interface WeightedThrow {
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

/** Every different throw of this many dice. */
export function everyThrow(dice: number): Throw[] {
  return dice === 0 ? [{ faces: [], code: 0, ways: 1 }] : withOneMoreDie(everyThrow(dice - 1));
}

/** The best keeps that leave at least one die, which are those of the throws one die smaller. */
function partKeeps({ faces, code }: Throw, scored: Map<number, WeightedThrow>): number[] {
  const points = Array<number>(faces.length).fill(0);
  for (let index = 0; index < faces.length; index++) {
    if (faces[index] === faces[index - 1]) continue;
    const smaller = scored.get(code - FACE_CODES[faces[index]])?.points ?? [];
    for (let kept = 0; kept < smaller.length; kept++) {
      if (smaller[kept] > points[kept]) points[kept] = smaller[kept];
    }
  }
  return points;
}

/** What every throw of any number of dice can score, fewest dice first. */
export function scoredThrows(rules: Rules): WeightedThrow[] {
  const scored = new Map<number, WeightedThrow>();
  let throws = everyThrow(0);
  for (let dice = 1; dice <= rules.dice; dice++) {
    throws = withOneMoreDie(throws);
    for (const each of throws) {
      const points = partKeeps(each, scored);
      points[dice - 1] = wholeKeep(rules, each.faces, points.some(Boolean))?.points ?? 0;
      scored.set(each.code, { dice, ways: each.ways, points });
    }
  }
  return [...scored.values()];
}
