import { expect, test } from 'vitest';
import { facesOf, isSure } from '$lib/camera/detection';
import { weigh } from '$lib/camera/vision/weigh';

const FRAME = { width: 640, height: 640, brightest: 200 };
const CLEAR = { x: 320, y: 320, edge: 30, score: 0.999, presence: 1, certainty: 1, tilt: 0.5 };

const detectionOf = (findings) =>
  weigh(
    findings.map((each) => ({ ...CLEAR, face: 4, ...each })),
    FRAME,
  );
const faces = (...findings) => facesOf(detectionOf(findings).dice);

test('a tray that looks like one huge die does not hide the dice in it', () => {
  const tray = { edge: 260, score: 0.88, face: 3 };
  const dice = [4, 1, 5].map((face, place) => ({ x: 250 + 70 * place, face, certainty: 0.9 }));
  expect(faces(tray, ...dice)).toEqual([4, 1, 5]);
});

test('the pips of a huge die are not dice, though each looks like a 1', () => {
  const pips = [250, 390].map((x) => ({ x, edge: 50, face: 1, certainty: 0.9 }));
  expect(faces({ edge: 260, score: 0.99, face: 2 }, ...pips)).toEqual([2]);
});

test('a side that is clearer than the top is not another die', () => {
  const side = { y: 337, edge: 22, score: 0.95, face: 6 };
  expect(faces({ face: 4, certainty: 0.4 }, side)).toEqual([4]);
});

test('a small die that touches a large one is not its side', () => {
  expect(faces({ face: 4 }, { x: 346, edge: 22, score: 0.95, face: 6 })).toEqual([4, 6]);
});

test('a die with a doubtful face is not lost to something doubtful in the same place', () => {
  const doubtful = { x: 328, score: 0.9, presence: 0.7, face: 4 };
  expect(faces({ face: 2, certainty: 0.35 }, doubtful)).toEqual([2]);
});

const SQUARE = [305, 335].flatMap((x) => [305, 335].map((y) => ({ x, y, score: 0.99 })));

test('four dice in a square are not lost to the one large die that they look like', () => {
  expect(faces({ edge: 60, face: 6 }, ...SQUARE)).toEqual([4, 4, 4, 4]);
});

test.each([
  ['a block of dice that is too large to be one', [{}, { x: 100, edge: 60, certainty: 0.5 }]],
  ['a block that only the finder takes for a die', [{}, { x: 335, edge: 55, presence: 0.1 }]],
  ['one die of a block that was taken whole', [{ edge: 60 }, { ...SQUARE[0], certainty: 0.9 }]],
  ['small dice beside something large', [{ edge: 90 }, { x: 100, certainty: 0.7 }]],
  ['a die that another hides half of', [{}, { x: 335, certainty: 0.9 }]],
  ['a die that is made of halves of two others', [{}, { x: 338 }, { x: 356 }]],
  ['a die that is much larger than the rest', [{}, { x: 200 }, { x: 100, edge: 46 }]],
])('%s leaves the reading in doubt', (_, findings) => {
  expect(isSure(detectionOf(findings))).toBe(false);
});

test.each([
  ['the same die again', { x: 323, edge: 33, certainty: 0.9 }],
  ['a loose fit of it', { x: 335, edge: 42, score: 0.5 }],
  ['its pip', { x: 328, edge: 7, face: 1, score: 0.9 }],
  ['its tray', { edge: 260, score: 0.88 }],
])('%s leaves a die sure', (_, other) => {
  const detection = detectionOf([{}, other]);
  expect([detection.dice.length, isSure(detection)]).toEqual([1, true]);
});

test('doubt about a block stays with its own dice', () => {
  const { dice, mayHaveMore } = detectionOf([{ x: 100 }, { edge: 60 }, ...SQUARE]);
  expect(dice.map((die) => die.isSure)).toEqual([true, false, false, false, false]);
  expect(mayHaveMore).toBe(false);
});
