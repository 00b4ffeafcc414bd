// Renders random scenes into a folder: layers.bin holds the pixels, and layers.json the dice.
import { closeSync, openSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { Chance } from './chance';
import { Lens } from './lens';
import { sidesOf } from './pips';
import { randomScene } from './random-scene';
import { renderLayer } from './render';
import type { Die } from './scene';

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

const [folder, count, pixels] = process.argv.slice(2);
const chance = new Chance(1);
const file = openSync(join(folder, 'layers.bin'), 'w');
const labels = Array.from({ length: Number(count) }, () => {
  const scene = randomScene(chance, Number(pixels));
  const lens = new Lens(scene.view);
  writeSync(file, renderLayer(scene));
  return scene.dice.map((die) => ({
    ...lens.spotOf(die),
    face: die.face,
    marks: marksOf(die, lens),
  }));
});
closeSync(file);
writeFileSync(join(folder, 'layers.json'), JSON.stringify(labels));
