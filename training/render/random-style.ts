import type { Chance } from './chance';
import type { Colour, DieStyle } from './scene';

const RED: Colour = [0.55, 0.015, 0.015];
const BLUE: Colour = [0.015, 0.04, 0.35];

const brightness = ([red, green, blue]: Colour): number =>
  Math.sqrt(0.3 * red + 0.55 * green + 0.15 * blue);

function grey(chance: Chance, low: number, high: number): Colour {
  const level = chance.between(low, high);
  return [level, level * chance.between(0.9, 1), level * chance.between(0.8, 1.05)];
}

function vivid(chance: Chance): Colour {
  const level = chance.between(0.15, 0.95);
  const channels = [
    level,
    level * chance.between(0.1, 1) ** 2,
    level * chance.between(0, 0.45) ** 2,
  ];
  const first = chance.happens(0.4) ? 0 : chance.whole(0, 2);
  const step = chance.happens(0.7) ? 1 : 2;
  return [channels[first], channels[(first + step) % 3], channels[(first + 2 * step) % 3]];
}

function bodyColour(chance: Chance): Colour {
  if (chance.happens(0.36)) return grey(chance, 0.6, 0.95);
  if (chance.happens(0.2)) return [0.85, chance.between(0.5, 0.8), chance.between(0.2, 0.5)];
  return chance.happens(0.18) ? grey(chance, 0.005, 0.06) : vivid(chance);
}

function pipColour(chance: Chance, body: Colour): Colour {
  for (;;) {
    const plain = chance.happens(0.45) ? grey(chance, 0.003, 0.05) : grey(chance, 0.6, 0.95);
    const colour = chance.happens(0.15) ? vivid(chance) : plain;
    if (Math.abs(brightness(colour) - brightness(body)) > 0.26) return colour;
  }
}

export function randomStyle(chance: Chance): DieStyle {
  const body = bodyColour(chance);
  const pip = pipColour(chance, body);
  const pale = brightness(body) > 0.7;
  const eastern = pale && chance.happens(0.22);
  const motley = chance.happens(0.04);
  const main = eastern && chance.happens(0.5) ? BLUE : pip;
  const pips = [1, 2, 3, 4, 5, 6].map((face) => {
    if (eastern && (face === 1 || (face === 4 && chance.happens(0.7)))) return RED;
    return motley ? pipColour(chance, body) : main;
  });

  const round = chance.happens(0.55);
  const pipSpread = chance.between(0.175, round ? 0.265 : 0.3);
  const pipRadius = Math.min(chance.between(0.06, 0.128), pipSpread * 0.485);
  const largeAce = chance.happens(eastern ? 0.85 : 0.12);
  const veined = chance.happens(0.18);
  const shade = chance.between(0.3, 1.5);
  const lift = chance.between(0, pale ? 0.03 : 0.15);
  return {
    body,
    vein: [body[0] * shade + lift, body[1] * shade + lift, body[2] * shade + lift],
    veinsPerEdge: veined ? chance.between(4, 28) : 0,
    pips,
    pipRadius,
    aceRadius: largeAce ? chance.between(0.12, 0.23) : pipRadius,
    pipSpread,
    sixWidth: chance.happens(0.5) ? 1 : chance.between(0.68, 1),
    pipDepth: chance.happens(0.2) ? 0 : chance.between(0.2, 1.1),
    straightTwo: chance.happens(eastern ? 0.5 : 0.04),
    edgeRadius: chance.between(0.015, round ? 0.1 : 0.17),
    ballRadius: round ? chance.between(0.68, 0.78) : 0.9,
    gloss: chance.between(0.15, 1.2) ** 2,
    shininess: 2 ** chance.between(3, 7.5),
    translucency: !pale && chance.happens(0.2) ? chance.between(0.02, 0.16) : 0,
  };
}
