import type { Chance } from './chance';
import {
  brightness,
  contrast,
  grey,
  metal,
  redInk,
  shadeOf,
  skyBlue,
  vivid,
} from './random-colour';
import type { Colour, DieStyle, Pattern } from './scene';

const RED: Colour = [0.55, 0.015, 0.015];
const BLUE: Colour = [0.015, 0.04, 0.35];

function bodyColour(chance: Chance, isFancy: boolean): Colour {
  if (chance.happens(isFancy ? 0.15 : 0.42)) return grey(chance, 0.6, 0.95);
  if (chance.happens(isFancy ? 0.05 : 0.22)) {
    return [0.85, chance.between(0.5, 0.8), chance.between(0.2, 0.5)];
  }
  if (chance.happens(0.17)) return grey(chance, 0.005, 0.06);
  return chance.happens(isFancy ? 0.25 : 0.05) ? skyBlue(chance) : vivid(chance);
}

/** Pips stand out by their brightness or, as red does on blue, by their hue alone. */
function standsOut(pip: Colour, ground: Colour): boolean {
  return Math.abs(brightness(pip) - brightness(ground)) > 0.26 || contrast(pip, ground) > 0.48;
}

function pipColour(chance: Chance, body: Colour, isFancy: boolean): Colour {
  for (;;) {
    const plain = chance.happens(0.45) ? grey(chance, 0.003, 0.05) : grey(chance, 0.6, 0.95);
    const bright = chance.happens(0.55) ? redInk(chance) : vivid(chance);
    const colour = chance.happens(isFancy ? 0.5 : 0.15) ? bright : plain;
    if (standsOut(colour, body)) return colour;
  }
}

/** A color to mix into the body, on which the pips can still be seen. */
function secondColour(chance: Chance, body: Colour, pip: Colour): Colour {
  for (let attempt = 0; attempt < 8; attempt++) {
    const colour = chance.happens(0.45) ? grey(chance, 0.55, 0.95) : bodyColour(chance, true);
    if (standsOut(pip, colour)) return colour;
  }
  return shadeOf(chance, body);
}

function randomPatterns(chance: Chance, body: Colour, pip: Colour): Pattern[] {
  const swirled: Pattern = {
    colour: secondColour(chance, body, pip),
    frequency: chance.between(0.7, 2.2),
    swirl: chance.between(0.3, 2.5),
    threshold: chance.between(0.4, 0.6),
    sharpness: chance.between(3, 18),
  };
  const marbled: Pattern = {
    colour: chance.happens(0.7) ? shadeOf(chance, body) : secondColour(chance, body, pip),
    frequency: chance.between(2, 6),
    swirl: chance.between(1, 4),
    threshold: chance.between(0.45, 0.7),
    sharpness: chance.between(1.5, 5),
  };
  const speckled: Pattern = {
    colour: chance.happens(0.5) ? metal(chance) : bodyColour(chance, true),
    frequency: chance.between(11, 26),
    swirl: 0,
    threshold: chance.between(0.58, 0.85),
    sharpness: chance.between(3, 9),
  };
  const mixes = [[swirled], [swirled], [marbled, swirled], [marbled], [marbled], [speckled]];
  return chance.happens(0.08) ? [marbled, speckled] : mixes[chance.whole(0, mixes.length - 1)];
}

function opaqueStyle(chance: Chance): DieStyle {
  const isFancy = chance.happens(0.52);
  const body = bodyColour(chance, isFancy);
  const gilt = metal(chance);
  const hasMetalPips = chance.happens(isFancy ? 0.38 : 0.08) && standsOut(gilt, body);
  const pip = hasMetalPips ? gilt : pipColour(chance, body, isFancy);
  const pale = brightness(body) > 0.7;
  const eastern = pale && !isFancy && chance.happens(0.22);
  const motley = chance.happens(0.04);
  const main = eastern && chance.happens(0.5) ? BLUE : pip;
  const pips = [1, 2, 3, 4, 5, 6].map((face) => {
    if (eastern && (face === 1 || (face === 4 && chance.happens(0.7)))) return RED;
    return motley ? pipColour(chance, body, false) : main;
  });

  const round = chance.happens(isFancy ? 0.75 : 0.55);
  const pipSpread = chance.between(0.175, round ? 0.265 : 0.3);
  const pipRadius = Math.min(chance.between(isFancy ? 0.078 : 0.06, 0.128), pipSpread * 0.485);
  const largeAce = chance.happens(eastern ? 0.85 : 0.1);
  return {
    body,
    patterns: isFancy ? randomPatterns(chance, body, pip) : [],
    pips,
    hasMetalPips,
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
    translucency:
      brightness(pip) > brightness(body) && chance.happens(0.15) ? chance.between(0.02, 0.15) : 0,
  };
}

/** Clear, colored plastic with white pips. Light pools inside it, and the far pips show through. */
export function clearStyle(chance: Chance): DieStyle {
  const body = vivid(chance);
  const depths: Pattern = {
    colour: [0.3 * body[0], 0.25 * body[1], 0.25 * body[2]],
    frequency: chance.between(2, 5),
    swirl: chance.between(1, 3),
    threshold: chance.between(0.5, 0.7),
    sharpness: chance.between(2, 6),
  };
  return {
    ...opaqueStyle(chance),
    body,
    patterns: [depths],
    pips: Array<Colour>(6).fill(grey(chance, 0.75, 1)),
    hasMetalPips: false,
    gloss: chance.between(0.6, 1.5),
    translucency: chance.between(0.1, 0.6),
  };
}

export function randomStyle(chance: Chance): DieStyle {
  return chance.happens(0.1) ? clearStyle(chance) : opaqueStyle(chance);
}
