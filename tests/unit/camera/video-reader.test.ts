import { beforeAll, describe, expect, test } from 'vitest';
import { facesOf, isSure } from '$lib/camera/detection';
import { loadNetworks } from './networks';
import { picture, setAside, thrown, tumbling } from './scenes';
import { FRAME_MS, play } from './video';

const DICE = thrown('123345', 1);
const WOOD = [160, 110, 70];
let networks;

beforeAll(async () => {
  networks = await loadNetworks();
});

const hold = (frame, ms) => Array(Math.floor(ms / FRAME_MS)).fill(frame);
const steps = (length, make) => Array.from({ length }, (_, step) => make(step));
const EMPTY = hold(picture([]), 400);
const ROLL = [...EMPTY, ...[3, 2, 1].map((left) => picture(tumbling(DICE, left)))];
const AT_REST_MS = ROLL.length * FRAME_MS;
const LYING = picture(DICE);
const GATHER = [
  ...steps(5, (step) => picture(DICE, { hand: { x: 360, y: 450 - 60 * step } })),
  ...EMPTY,
];

const withDice = ({ settled }) => settled.filter(({ detection }) => detection.dice.length > 0);

/** The faces of each table of dice that settled, with a question mark where they are unsure. */
const tables = (result) =>
  withDice(result).map(
    ({ detection }) => facesOf(detection.dice).sort().join('') + (isSure(detection) ? '' : '?'),
  );

/** A picture as a camera sees it that has moved this many pixels to the right and down. */
function shifted({ width, height, data }, right, down) {
  const moved = data.slice();
  moved.set(data.subarray(4 * (down * width + right)));
  return { width, height, data: moved };
}

describe('a throw that rests for half a second settles once, within a second', () => {
  test.each([
    ['with the hand out of view', () => hold(LYING, 500)],
    [
      'while an arm moves',
      () => steps(7, (step) => picture(DICE, { hand: { x: 40, y: 380 + 15 * step } })),
    ],
    ['while the phone drifts', () => steps(7, (step) => shifted(LYING, 3 * step, 2 * step))],
  ])('%s', async (_, rest) => {
    const result = await play(networks, [...ROLL, ...rest(), ...GATHER]);
    expect(tables(result)).toEqual(['123345']);
    expect(withDice(result)[0].time - AT_REST_MS).toBeLessThan(1000);
    expect(result.unreleased).toBe(0);
  });
});

test('a slow phone settles each throw later, and misses none', async () => {
  const next = hold(picture(thrown('2266', 2)), 500);
  const result = await play(
    networks,
    [...ROLL, ...hold(LYING, 500), ...GATHER, ...next, ...EMPTY],
    2000,
  );
  expect(tables(result)).toEqual(['123345', '2266']);
});

test('a throw that is read late is dated by when it lay there', async () => {
  const [{ detection, time }] = withDice(
    await play(networks, [...ROLL, ...hold(LYING, 500)], 2000),
  );
  expect(detection.seenAt).toBeCloseTo(AT_REST_MS);
  expect(time).toBeGreaterThan(AT_REST_MS + 2000);
});

test('when too many frames wait, the briefest are let go', async () => {
  const hops = steps(12, (step) => hold(picture([{ ...DICE[0], x: step - 6 }]), 400)).flat();
  const frames = [...ROLL, ...hold(LYING, 700), ...hops];
  const result = await play(networks, frames, frames.length * FRAME_MS);
  expect([tables(result)[0], result.searches.length, result.unreleased]).toEqual(['123345', 9, 0]);
});

test('dice that only pause do not settle', async () => {
  expect(
    tables(await play(networks, [...ROLL, ...hold(LYING, 200), ...ROLL.slice(-3), ...EMPTY])),
  ).toEqual([]);
});

test('a throw waits for its last die', async () => {
  const [last, ...others] = DICE;
  const spin = steps(3, (step) =>
    picture([...others, { ...last, turn: step, face: 2 + 2 * step }]),
  );
  const result = await play(networks, [
    ...ROLL,
    ...steps(4, () => spin).flat(),
    ...hold(LYING, 500),
  ]);
  expect(tables(result)).toEqual(['123345']);
});

test('a still table is read once, and then only now and then', async () => {
  const { searches } = await play(networks, hold(LYING, 30_000));
  expect(searches).toHaveLength(2);
});

test('a change of light is no motion', async () => {
  const fading = steps(4, (step) => picture(DICE, { brightness: 0.95 - 0.05 * step }));
  const { searches } = await play(networks, [
    ...hold(LYING, 400),
    ...fading,
    ...hold(fading[3], 1500),
  ]);
  expect(searches).toHaveLength(1);
});

test('only the part of the table that changed is searched', async () => {
  const kept = setAside('15');
  const next = picture([...kept, { x: 3, y: 0, turn: 1, face: 4 }]);
  const result = await play(networks, [...hold(picture(kept), 400), ...hold(next, 600)]);
  expect(tables(result)).toEqual(['15', '145']);
  const { left, top, right, bottom } = result.searches[1].area;
  expect((right - left) * (bottom - top)).toBeLessThan(0.05);
});

test('the phone may be turned on its side', async () => {
  const upright = picture(thrown('2266', 2), { width: 480, height: 640 });
  const result = await play(networks, [...hold(LYING, 400), ...hold(upright, 600)]);
  expect([tables(result), result.unreleased]).toEqual([['123345', '2266'], 0]);
});

describe('a die is held', () => {
  const dice = [-1.2, 1.2, 7].map((x, place) => ({ x, y: 3, turn: 0, face: place + 1 }));
  const heldIn = (result) => withDice(result)[0].detection.dice.map(({ isHeld }) => isHeld);

  test('when it lies against a hand', async () => {
    const swept = picture(dice, { hand: { x: 320, y: 315 } });
    expect(heldIn(await play(networks, [...EMPTY, ...hold(swept, 500)]))).toEqual([
      true,
      true,
      false,
    ]);
  });

  test('not by a leather tray that the phone has just been pointed at', async () => {
    const [tray, cloth] = [WOOD, [40, 50, 150]].map((table) => picture(dice, { table }));
    cloth.data.set(tray.data.subarray(0, 0.4 * tray.data.length));
    const frames = [...EMPTY, ...hold(cloth, 500)];
    expect(heldIn(await play(networks, frames))).toEqual([false, false, false]);
  });
});
