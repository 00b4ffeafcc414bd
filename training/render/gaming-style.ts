// The dice that games shops sell. Their makers choose colors for looks, so the pips may be faint.
import type { Chance } from './chance';
import { contrast, grey, metal, redInk, shadeOf, skyBlue, vivid } from './random-colour';
import { clearStyle, randomStyle } from './random-style';
import type { Colour, DieStyle, Pattern } from './scene';

type Plastic = Pick<DieStyle, 'body' | 'patterns'>;
type Ink = Pick<DieStyle, 'hasMetalPips'> & { colour: Colour };

const white = (chance: Chance): Colour => grey(chance, 0.6, 0.95);

function dye(chance: Chance): Colour {
  if (chance.happens(0.1)) return grey(chance, 0.005, 0.08);
  return chance.happens(0.4) ? skyBlue(chance) : vivid(chance);
}

function veins(chance: Chance, colour: Colour, sharpest: number): Pattern {
  return {
    colour,
    frequency: chance.between(2.5, 8),
    swirl: chance.between(0.5, 3.5),
    threshold: chance.between(0.5, 0.72),
    sharpness: chance.between(1.5, sharpest),
  };
}

/** Two plastics poured together, which meet along a line or two. */
function twoTone(chance: Chance): Plastic {
  const body = dye(chance);
  const other: Pattern = {
    colour: chance.happens(0.7) ? white(chance) : dye(chance),
    frequency: chance.between(0.6, 1.7),
    swirl: chance.between(0.2, 1.6),
    threshold: chance.between(0.42, 0.65),
    sharpness: chance.between(3, 20),
  };
  return { body, patterns: [veins(chance, shadeOf(chance, body), 2.5), other] };
}

/** Pearly plastic, with light and dark streaks that are as large as pips. */
function marbled(chance: Chance): Plastic {
  const body = dye(chance);
  const streaks = [shadeOf(chance, body), shadeOf(chance, body)];
  if (chance.happens(0.3)) streaks.push(chance.happens(0.5) ? white(chance) : dye(chance));
  return { body, patterns: streaks.map((colour) => veins(chance, colour, 6)) };
}

function speckled(chance: Chance): Plastic {
  const specks = (colour: Colour): Pattern => ({
    colour,
    frequency: chance.between(7, 18),
    swirl: 0,
    threshold: chance.between(0.5, 0.75),
    sharpness: chance.between(3, 9),
  });
  const body = chance.happens(0.55) ? white(chance) : dye(chance);
  return { body, patterns: [specks(dye(chance)), specks(grey(chance, 0.1, 0.9))] };
}

function randomInk(chance: Chance, redShare: number): Ink {
  if (chance.happens(redShare)) return { colour: redInk(chance), hasMetalPips: false };
  if (chance.happens(0.5)) return { colour: metal(chance), hasMetalPips: true };
  const colours = [white(chance), white(chance), grey(chance, 0.003, 0.05), vivid(chance)];
  return { colour: colours[chance.whole(0, colours.length - 1)], hasMetalPips: false };
}

/** The pips differ from the body, if only in hue, but may be lost in a streak. */
function painted(chance: Chance, plastic: (chance: Chance) => Plastic): DieStyle {
  for (;;) {
    const { body, patterns } = plastic(chance);
    const { colour, hasMetalPips } = randomInk(chance, plastic === twoTone ? 0.55 : 0.08);
    const patches = patterns.filter(({ frequency }) => frequency < 2).map((each) => each.colour);
    if ([body, ...patches].some((ground) => contrast(colour, ground) < 0.4)) continue;
    const pips = Array<Colour>(6).fill(colour);
    return { ...randomStyle(chance), body, patterns, pips, hasMetalPips, translucency: 0 };
  }
}

function finish(chance: Chance): DieStyle {
  if (chance.happens(0.42)) return painted(chance, twoTone);
  if (chance.happens(0.5)) return painted(chance, marbled);
  if (chance.happens(0.3)) return painted(chance, speckled);
  return chance.happens(0.65) ? clearStyle(chance) : randomStyle(chance);
}

/** Nearly all have round corners, and deep pips in the usual places. */
export function gamingStyle(chance: Chance): DieStyle {
  const pipSpread = chance.between(0.2, 0.26);
  const pipRadius = pipSpread * chance.between(0.34, 0.49);
  return {
    ...finish(chance),
    pipSpread,
    pipRadius,
    aceRadius: pipRadius,
    sixWidth: chance.happens(0.6) ? 1 : chance.between(0.8, 1),
    pipDepth: chance.between(0.4, 1.1),
    straightTwo: false,
    edgeRadius: chance.between(0.02, 0.1),
    ballRadius: chance.happens(0.9) ? chance.between(0.69, 0.77) : 0.9,
  };
}
