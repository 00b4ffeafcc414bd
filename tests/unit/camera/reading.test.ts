import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { facesOf, isSure } from '$lib/camera/sight';
import { networksFrom, startEngine } from '$lib/camera/vision/networks';
import { readDice, SEARCHED_PIXELS } from '$lib/camera/vision/read-dice';
import { picture, setAside, thrown } from './scenes';

let networks;

beforeAll(async () => {
  await startEngine('node_modules/@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm');
  const weights = new Uint8Array(readFileSync('src/lib/camera/model/weights.bin'));
  networks = networksFrom(new Float32Array(weights.buffer));
});

const read = (dice, options) => readDice(networks, picture(dice, options), SEARCHED_PIXELS.frame);
const digits = (sight) => facesOf(sight.dice).sort().join('');

test.each([
  ['from above', '123456', { degrees: 0 }],
  ['at a slant', '224566', { degrees: 45 }],
  ['from far off', '133456', { edgePixels: 18 }],
  ['upright and large', '11256', { width: 960, height: 1280, edgePixels: 64 }],
  ['in dim light', '2346', { brightness: 0.4 }],
])('dice are read %s', (_, faces, options) => {
  const sight = read(thrown(faces, 3), options);
  expect([digits(sight), isSure(sight)]).toEqual([faces, true]);
});

test('one die that fills the picture is one die', () => {
  const sight = read([{ x: 0, y: 0, turn: 0.4, face: 5 }], { edgePixels: 220 });
  expect([digits(sight), isSure(sight)]).toEqual(['5', true]);
});

test('dice in a row are told apart', () => {
  expect(digits(read(setAside('666155')))).toBe('155666');
});

test('a hand and a block with no pips are not dice', () => {
  expect(read(thrown('0', 1), { hand: { x: 120, y: 300 } }).dice).toEqual([]);
});

test.each([
  ['dark', { brightness: 0.1 }],
  ['far', { edgePixels: 11 }],
  ['slanted', { degrees: 64 }],
])('a picture that is too %s gets a hint, and is not trusted', (hint, options) => {
  const sight = read(thrown('123456', 3), options);
  expect([sight.hint, isSure(sight)]).toEqual([hint, false]);
});

test('a die that the border cuts is not trusted', () => {
  const cut = { x: 8.8, y: 0, turn: 0, face: 6 };
  const sight = read([...thrown('12', 3), cut]);
  expect(facesOf(sight.dice.filter((die) => die.isSure)).sort()).toEqual([1, 2]);
});

test.each([
  [1, 1],
  [700, 3],
])('a picture of %i by %i pixels has no dice', (width, height) => {
  expect(read([], { width, height }).dice).toEqual([]);
});
