import { beforeAll, expect, test } from 'vitest';
import { facesOf, isSure, WHOLE_PICTURE } from '$lib/camera/detection';
import { readFrame, readPhoto } from '$lib/camera/vision/read-dice';
import { loadNetworks } from './networks';
import { FAINT, FANCY, picture, setAside, thrown } from './scenes';

const FIRST_SEARCH = { area: WHOLE_PICTURE, known: [], shift: { x: 0, y: 0 } };
let networks;

beforeAll(async () => {
  networks = await loadNetworks();
});

function read(dice, options, search = {}) {
  const frame = picture(dice, options);
  return readFrame(networks, frame, frame, { ...FIRST_SEARCH, ...search });
}
const digits = (detection) => facesOf(detection.dice).sort().join('');

test.each([
  ['from above', '123456', { degrees: 0 }],
  ['at a slant', '224566', { degrees: 45 }],
  ['from far off', '133456', { edgePixels: 18 }],
  ['upright and large', '11256', { width: 960, height: 1280, edgePixels: 64 }],
  ['in dim light', '2346', { brightness: 0.4 }],
])('dice are read %s', (_, faces, options) => {
  const detection = read(thrown(faces, 3), options);
  expect([digits(detection), isSure(detection)]).toEqual([faces, true]);
});

test('a mixed set of swirled and glittery dice is read at a slant', () => {
  const dice = thrown('123456', 3).map((die, place) => ({ ...die, style: FANCY[place % 3] }));
  const detection = readPhoto(networks, picture(dice, { degrees: 35, table: [150, 20, 35] }));
  expect([digits(detection), isSure(detection)]).toEqual(['123456', true]);
});

test('the expert gets more throws of faint dice right, and no wrong one is trusted', () => {
  const view = { width: 240, height: 180, edgePixels: 11, degrees: 35, table: [150, 20, 35] };
  const photos = Array.from({ length: 12 }, (_, seed) =>
    picture(
      thrown('123456', seed + 1).map((die) => ({ ...die, style: FAINT })),
      view,
    ),
  );
  const mistakes = (expert) =>
    photos
      .map((photo) => readPhoto({ ...networks, expert }, photo))
      .filter((detection) => digits(detection) !== '123456');
  const left = mistakes(networks.expert);
  expect(left.length).toBeLessThan(mistakes(networks.reader).length);
  expect(left.filter(({ dice }) => dice.length === 6 && dice.every((die) => die.isSure))).toEqual(
    [],
  );
});

test('only the area that changed is searched, and the dice elsewhere are read again', () => {
  const area = { left: 0.25, top: 0, right: 1, bottom: 1 };
  const known = read([...setAside('15'), ...thrown('2346', 1)]).candidates;
  const next = [...setAside('16'), ...thrown('334', 2)];
  expect(digits(read(next, {}, { area }))).toBe('334');
  const detection = read(next, {}, { area, known });
  expect([digits(detection), isSure(detection)]).toEqual(['13346', true]);
});

test.each([
  ['lay just so', {}, false],
  ['had another face up', { face: 2 }, true],
  ['lay a little way off', { x: 0.6 }, true],
  ['was not there', { x: 4 }, true],
])('a die that %s a moment before', (_, before, isMoving) => {
  const die = { x: 0, y: 0, turn: 0.4, face: 5 };
  const detection = readFrame(
    networks,
    picture([die]),
    picture([{ ...die, ...before }]),
    FIRST_SEARCH,
  );
  expect(detection.hasMovingDie).toBe(isMoving);
});

test('one die that fills the picture is one die', () => {
  const detection = read([{ x: 0, y: 0, turn: 0.4, face: 5 }], { edgePixels: 220 });
  expect([digits(detection), isSure(detection)]).toEqual(['5', true]);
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
  const detection = read(thrown('123456', 3), options);
  expect([detection.hint, isSure(detection)]).toEqual([hint, false]);
});

test('a die that the border cuts is not trusted', () => {
  const cut = { x: 8.8, y: 0, turn: 0, face: 6 };
  const detection = read([...thrown('12', 3), cut]);
  expect(facesOf(detection.dice.filter((die) => die.isSure)).sort()).toEqual([1, 2]);
});

test.each([
  [1, 1],
  [700, 3],
])('a picture of %i by %i pixels has no dice', (width, height) => {
  expect(read([], { width, height }).dice).toEqual([]);
});
