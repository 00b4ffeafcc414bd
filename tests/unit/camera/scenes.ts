import { Chance } from '../../../training/render/chance';
import { renderLayer } from '../../../training/render/render';

const IVORY = {
  body: [0.86, 0.84, 0.76],
  patterns: [],
  pips: Array(6).fill([0.01, 0.01, 0.01]),
  hasMetalPips: false,
  pipRadius: 0.09,
  aceRadius: 0.09,
  pipSpread: 0.25,
  sixWidth: 0.95,
  pipDepth: 0.6,
  straightTwo: false,
  edgeRadius: 0.08,
  ballRadius: 0.76,
  gloss: 0.3,
  shininess: 40,
  translucency: 0,
};
const swirl = (colour) => ({ colour, frequency: 2, swirl: 2, threshold: 0.5, sharpness: 6 });
const glitter = (colour) => ({ colour, frequency: 20, swirl: 0, threshold: 0.75, sharpness: 6 });
const GOLD = { pips: Array(6).fill([0.85, 0.6, 0.15]), hasMetalPips: true, pipRadius: 0.105 };
const RED_PIPS = Array(6).fill([0.55, 0.02, 0.02]);

/** Swirled, glittery and gilded dice, as a keen player's bag holds. */
export const FANCY = [
  { ...IVORY, ...GOLD, body: [0.02, 0.1, 0.45], patterns: [swirl([0.01, 0.01, 0.02])] },
  { ...IVORY, ...GOLD, body: [0.15, 0.02, 0.25], patterns: [glitter([0.5, 0.4, 0.6])] },
  { ...IVORY, pips: RED_PIPS, patterns: [swirl([0.08, 0.35, 0.8])] },
];

/** Blue and white plastic, with pips that differ from the blue only a little in hue. */
export const FAINT = {
  ...IVORY,
  body: [0.05, 0.25, 0.7],
  patterns: [
    { colour: [0.85, 0.85, 0.85], frequency: 1.2, swirl: 1, threshold: 0.55, sharpness: 10 },
  ],
  pips: Array(6).fill([0.2, 0.15, 0.5]),
};

const LIGHT = { towards: [-0.4, 0.3, 0.866], ambient: 0.6, softness: 0.2, exposure: 1, mirror: 0 };
const FELT = [34, 96, 70];
const SKIN = [214, 160, 130];

/** Dice with these faces, scattered by a seed over the middle of the table. Lengths are in edges. */
export function thrown(faces, seed) {
  const chance = new Chance(seed * 7919);
  const dice = [];
  while (dice.length < faces.length) {
    const [x, y] = [chance.between(-3.5, 6), chance.between(-3.8, 3.8)];
    if (dice.some((die) => Math.hypot(die.x - x, die.y - y) < 1.6)) continue;
    dice.push({ x, y, turn: chance.between(0, 6.3), face: Number(faces[dice.length]) });
  }
  return dice;
}

/** Dice in a row down the side of the table. */
export const setAside = (faces) =>
  [...faces].map((face, place) => ({ x: -7, y: 2.5 - 1.15 * place, turn: 0, face: Number(face) }));

const WHITE = { ...IVORY, body: [1, 1, 1], edgeRadius: 0.04, ballRadius: 0.9 };

/** White dice with sharp corners that touch, in rows of `columns`, all turned the same way. */
export const packed = (faces, columns, turn) =>
  [...faces].map((face, place) => {
    const [across, down] = [(place % columns) - 1.5, Math.floor(place / columns) - 0.5];
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
    const [x, y] = [across * cos - down * sin, across * sin + down * cos];
    return { x, y, turn, face: Number(face), style: WHITE };
  });

export const loneWhite = (face) => ({ x: 2.5, y: 0.5, turn: 1, face, style: WHITE });

const PENCILS = [
  [180, 20, 20],
  [20, 90, 30],
  [20, 30, 140],
  [30, 30, 30],
  [120, 60, 20],
  [100, 20, 110],
];

/** The color at a point of a box of pencils, whose window is one unit high and shows their ends. */
function onPencilBox(across, down, pencils) {
  if (Math.abs(across) > 0.85 || down < -0.9 || down > 2.6) return null;
  if (Math.abs(across) > 0.55 || Math.abs(down) > 0.5) return [30, 70, 160];
  const end = pencils.find((_, place) => {
    const [x, y] = [0.31 * ((place % 3) - 1), place < 3 ? -0.24 : 0.24];
    return Math.hypot(across - x, down - y) < 0.11;
  });
  return end ?? [232, 228, 220];
}

/** Lays a box of pencils at the left of a picture, with a window that is `size` pixels high. */
export function withPencilBox({ width, height, data }, size, pencils = PENCILS) {
  const boxed = data.slice();
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [x, y] = [(pixel % width) - 100, Math.floor(pixel / width) - 160];
    const colour = onPencilBox(x / size, y / size, pencils);
    if (colour) boxed.set(colour, 4 * pixel);
  }
  return { width, height, data: boxed };
}

/** Whether a pixel is under a hand that reaches in from the bottom, with its palm at `at`. */
function isUnderHand(at, x, y) {
  const [across, down] = [x - at.x, y - at.y];
  const isFinger = Math.abs(across) < 76 && down > -150 && down < 0 && (across + 76) % 38 < 33;
  return Math.hypot(across, down) < 80 || (Math.abs(across) < 55 && down > 0) || isFinger;
}

/** A picture of dice on felt, as RGBA. */
export function picture(dice, options = {}) {
  const { width = 640, height = 480, edgePixels = width / 18, degrees = 20 } = options;
  const { brightness = 1, hand, table = FELT } = options;
  const data = renderLayer({
    view: { width, height, edgePixels, tilt: (degrees * Math.PI) / 180, distance: 24 },
    light: LIGHT,
    dice: dice.map((die, index) => ({ arrangement: 11 * index, style: IVORY, ...die })),
  });
  const grain = new Chance(1);
  for (let at = 0; at < data.length; at += 4) {
    const isHand = hand && isUnderHand(hand, (at / 4) % width, at / 4 / width);
    const showsFelt = (1 - data[at + 3] / 255) * grain.between(0.94, 1.06);
    for (let channel = 0; channel < 3; channel++) {
      const value = isHand ? SKIN[channel] : data[at + channel] + showsFelt * table[channel];
      data[at + channel] = value * brightness;
    }
    data[at + 3] = 255;
  }
  return { width, height, data };
}

/** Dice on their way to these places, `left` edges short of them and showing other faces. */
export const tumbling = (dice, left) =>
  dice.map((die) => ({ ...die, x: die.x + left, turn: die.turn + left, face: 7 - die.face }));
