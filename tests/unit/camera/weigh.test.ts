import { expect, test } from 'vitest';
import { facesOf } from '$lib/camera/sight';
import { weigh } from '$lib/camera/vision/weigh';

const FRAME = { width: 640, height: 640, brightest: 200 };
const CLEAR = { x: 320, y: 320, edge: 30, score: 0.999, presence: 1, certainty: 1, tilt: 0.5 };

const faces = (...findings) =>
  facesOf(
    weigh(
      findings.map((each) => ({ ...CLEAR, ...each })),
      FRAME,
    ).dice,
  );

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
