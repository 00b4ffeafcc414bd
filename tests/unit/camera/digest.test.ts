import { describe, expect, test } from 'vitest';
import { areAlike, digestOf } from '$lib/camera/motion/digest';
import { Chance } from '../../../training/render/chance';
import { picture, thrown } from './scenes';

const asColours = ({ width, data }) => digestOf(Uint8Array.from(data), 4 * width);
const asBrightness = ({ width, data }) =>
  digestOf(Uint8Array.from(data.filter((_, at) => at % 4 === 1)), width);

describe.each([
  ['four bytes to a pixel', asColours],
  ['a plane of brightness', asBrightness],
])('a frame with %s', (_, digest) => {
  const dice = thrown('123456', 1);
  const far = (some, options = {}) => picture(some, { edgePixels: 14, ...options });

  test('is like itself under a sensor’s noise', () => {
    const [table, noise] = [far(dice), new Chance(1)];
    const noisy = () => ({
      ...table,
      data: table.data.map((level) => level + noise.between(-6, 6)),
    });
    expect(areAlike(digest(noisy()), digest(noisy()))).toBe(true);
  });

  test.each([1, 0.3])('is changed by any one distant die, at brightness %d', (brightness) => {
    const all = digest(far(dice, { brightness }));
    const without = (_, place) => digest(far(dice.toSpliced(place, 1), { brightness }));
    expect(dice.map(without).filter((each) => areAlike(each, all))).toEqual([]);
  });

  test('is not like a frame of another size', () => {
    const [small, large] = [64, 128].map((height) => digest(picture([], { height })));
    expect(areAlike(small, large)).toBe(false);
  });
});
