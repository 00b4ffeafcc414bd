import { beforeAll, describe, expect, test } from 'vitest';
import { facesOf, isSure, WHOLE_PICTURE } from '$lib/camera/detection';
import { readFrame, readPhoto } from '$lib/camera/vision/read-dice';
import { loadNetworks } from './networks';
import { loneWhite, packed, picture, thrown, withPencilBox } from './scenes';

const STILL = { x: 0, y: 0 };
let networks;

beforeAll(async () => {
  networks = await loadNetworks();
});

const digits = (dice) => facesOf(dice).sort().join('');

describe('dice that touch are each read, and the table is asked', () => {
  test.each([
    ['four in a square, and one apart', '34455', [...packed('3445', 2, 0.3), loneWhite(5)], 30],
    ['the same, not turned', '22256', [...packed('2226', 2, 0), loneWhite(5)], 30],
    ['the same, close up', '22256', [...packed('2226', 2, 0), loneWhite(5)], 60],
    ['four in a square alone', '2226', packed('2226', 2, 0.6), 30],
    ['six in two rows', '123456', packed('123456', 3, 0.3), 40],
  ])('%s', (_, faces, dice, edgePixels) => {
    const detection = readPhoto(networks, picture(dice, { edgePixels, degrees: 10 }));
    expect([digits(detection.dice), isSure(detection)]).toEqual([faces, false]);
  });
});

test('no square of dice is trusted and wrong', () => {
  const wrong = ['1122', '3456', '6655', '1515', '2346', '4443'].flatMap((faces) =>
    [0, 0.4, 0.8].flatMap((turn) => {
      const dice = [...packed(faces, 2, turn), loneWhite(5)];
      const detection = readPhoto(networks, picture(dice, { edgePixels: 30 + 40 * turn }));
      return isSure(detection) && digits(detection.dice) !== digits(dice)
        ? [`${faces} at ${turn}`]
        : [];
    }),
  );
  expect(wrong).toEqual([]);
});

test('a second look at a square, with no new search, is as doubtful as the first', () => {
  const frame = picture([...packed('3445', 2, 0), loneWhite(5)]);
  const look = (area, known) => readFrame(networks, frame, frame, { area, known, shift: STILL });
  const first = look(WHOLE_PICTURE, []);
  expect([isSure(first), isSure(look(null, first.candidates))]).toEqual([false, false]);
});

describe('the window of a pencil box is no sure 6', () => {
  const GRAPHITE = Array(6).fill([40, 40, 45]);

  test.each([
    ['by itself', '', 80],
    ['among larger dice', '235', 26],
    ['among smaller dice', '235', 52],
    ['with plain pencils, by itself', '', 30, GRAPHITE],
    ['with plain pencils, among smaller dice', '235', 52, GRAPHITE],
  ])('%s', (_, faces, size, pencils) => {
    const detection = readPhoto(networks, withPencilBox(picture(thrown(faces, 3)), size, pencils));
    expect([digits(detection.dice.filter((die) => die.isSure)), isSure(detection)]).toEqual([
      faces,
      false,
    ]);
  });
});
