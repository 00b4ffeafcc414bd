import { expect, test } from 'vitest';
import { hasTorch } from '$lib/camera/video-stream';

test.each([
  [true, true],
  [[false, true], true],
  [[false], false],
  [false, false],
  [undefined, false],
])('a camera whose torch is given as %j has one: %s', (torch, has) => {
  expect(hasTorch({ getCapabilities: () => ({ torch }) })).toBe(has);
});
