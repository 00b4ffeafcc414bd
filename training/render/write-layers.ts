// Renders random scenes into a folder: layers.bin holds the pixels, and layers.json the dice.
import { closeSync, openSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { Chance } from './chance';
import { Lens } from './lens';
import { randomScene } from './random-scene';
import { renderLayer } from './render';

const [folder, count, pixels] = process.argv.slice(2);
const chance = new Chance(1);
const file = openSync(join(folder, 'layers.bin'), 'w');
const labels = Array.from({ length: Number(count) }, () => {
  const scene = randomScene(chance, Number(pixels));
  const lens = new Lens(scene.view);
  writeSync(file, renderLayer(scene));
  return scene.dice.map((die) => ({ ...lens.spotOf(die), face: die.face }));
});
closeSync(file);
writeFileSync(join(folder, 'layers.json'), JSON.stringify(labels));
