import type { Chance } from './chance';
import { Lens } from './lens';
import type { Die, DieStyle, Light, Scene, View } from './scene';

const DEGREE = Math.PI / 180;

function randomLight(chance: Chance): Light {
  const slant = chance.between(0, chance.happens(0.35) ? 25 : 60) * DEGREE;
  const bearing = chance.between(0, 360) * DEGREE;
  const level = Math.sin(slant);
  return {
    towards: [level * Math.cos(bearing), level * Math.sin(bearing), Math.cos(slant)],
    ambient: chance.between(0.03, chance.happens(0.25) ? 0.2 : 0.95),
    softness: chance.between(0.1, 0.7) ** 2,
    exposure: chance.between(0.6, 1.3),
    mirror: chance.happens(0.12) ? chance.between(0.08, 0.35) : 0,
  };
}

/** Two squares are apart if a side of either one separates them. */
function areApart(first: Die, second: Die): boolean {
  const between = first.turn - second.turn;
  const needed = 0.49 + (Math.abs(Math.cos(between)) + Math.abs(Math.sin(between))) * 0.48;
  return [first.turn, second.turn]
    .flatMap((turn) => [turn, turn + Math.PI / 2])
    .some(
      (turn) =>
        Math.abs((first.x - second.x) * Math.cos(turn) + (first.y - second.y) * Math.sin(turn)) >
        needed,
    );
}

/** Dice that touch are the hard case, so many are put against a neighbour, or in a row with it. */
function randomPlace(chance: Chance, neighbour: Die | undefined): Pick<Die, 'x' | 'y' | 'turn'> {
  const turn = chance.between(0, 360) * DEGREE;
  if (!neighbour) return { x: chance.between(-2.2, 2.2), y: chance.between(-3, 3), turn };
  const inRow = chance.happens(0.5);
  const bearing = inRow
    ? neighbour.turn + (90 * chance.whole(0, 3) + chance.between(-12, 12)) * DEGREE
    : chance.between(0, 360) * DEGREE;
  const gap = chance.between(1, inRow ? 1.12 : 1.4);
  return {
    x: neighbour.x + gap * Math.cos(bearing),
    y: neighbour.y + gap * Math.sin(bearing),
    turn: inRow ? neighbour.turn + chance.between(-3, 3) * DEGREE : turn,
  };
}

/** People point a phone more or less down, and seldom from further off than 45°. */
function randomTilt(chance: Chance): number {
  if (chance.happens(0.09)) return chance.between(45, 62) * DEGREE;
  return (chance.happens(0.48) ? chance.between(0, 28) : chance.between(18, 45)) * DEGREE;
}

/** Up to six dice, all well inside a square picture. */
export function randomScene(
  chance: Chance,
  pixels: number,
  randomStyle: (chance: Chance) => DieStyle,
): Scene {
  const view: View = {
    width: pixels,
    height: pixels,
    tilt: randomTilt(chance),
    distance: chance.between(7, 28),
    edgePixels: pixels * chance.between(0.14, 0.17),
  };
  const lens = new Lens(view);
  const shared = chance.happens(0.25) ? randomStyle(chance) : undefined;
  const huddle = chance.happens(0.4) ? 0.75 : 0.05;
  const wanted = chance.whole(3, 6);
  const dice: Die[] = [];
  for (let attempt = 0; attempt < 60 && dice.length < wanted; attempt++) {
    const neighbour = chance.happens(huddle) ? dice[chance.whole(0, dice.length - 1)] : undefined;
    const die: Die = {
      ...randomPlace(chance, neighbour),
      face: chance.happens(0.03) ? 0 : chance.whole(1, 6),
      arrangement: chance.whole(0, 63),
      style: shared ?? randomStyle(chance),
    };
    const { x, y, edge } = lens.spotOf(die);
    const fits = Math.min(x, y, pixels - x, pixels - y) > 1.15 * edge;
    if (fits && dice.every((other) => areApart(die, other))) dice.push(die);
  }
  return { view, light: randomLight(chance), dice };
}
