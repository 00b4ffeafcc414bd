// Renders random scenes of one set into a folder: SET.bin holds the pixels, and SET.json the dice.
import { closeSync, openSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { Chance } from './chance';
import { gamingStyle } from './gaming-style';
import { Lens } from './lens';
import { sidesOf } from './pips';
import { randomScene } from './random-scene';
import { randomStyle } from './random-style';
import { renderLayer } from './render';
import type { Die } from './scene';

const SETS = new Map([
  ['mixed', { seed: 1, style: randomStyle }],
  ['gaming', { seed: 2, style: gamingStyle }],
]);

const TOP = 4;
const CORNERS = [
  { u: -0.45, v: -0.45 },
  { u: 0.45, v: -0.45 },
  { u: 0.45, v: 0.45 },
  { u: -0.45, v: 0.45 },
];

/** Where the top face's four corners appear, and then its pips. */
function marksOf(die: Die, lens: Lens): number[][] {
  const [sin, cos] = [Math.sin(die.turn), Math.cos(die.turn)];
  return [...CORNERS, ...sidesOf(die)[TOP].pips].map(({ u, v }) => {
    const { x, y } = lens.spot(die.x + u * cos - v * sin, die.y + u * sin + v * cos, 1);
    return [x, y];
  });
}

const [folder, name, count, pixels] = process.argv.slice(2);
const set = SETS.get(name);
if (!set) throw new Error(`There is no set called ${name}.`);
const chance = new Chance(set.seed);
const file = openSync(join(folder, `${name}.bin`), 'w');
const labels = Array.from({ length: Number(count) }, () => {
  const scene = randomScene(chance, Number(pixels), set.style);
  const lens = new Lens(scene.view);
  writeSync(file, renderLayer(scene));
  return scene.dice.map((die) => ({
    ...lens.spotOf(die),
    face: die.face,
    marks: marksOf(die, lens),
  }));
});
closeSync(file);
writeFileSync(join(folder, `${name}.json`), JSON.stringify(labels));
