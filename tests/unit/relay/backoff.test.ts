import { expect, test } from 'vitest';
import { retryDelay } from '$lib/relay/backoff';

const range = (failures) => [0, 1].map((chance) => Math.round(retryDelay(failures, () => chance)));

test.each([
  [1, [100, 200]],
  [8, [1054, 2108]],
  [15, [10_000, 20_000]],
  [5000, [10_000, 20_000]],
])('after %i failures the wait is within %j ms', (failures, expected) => {
  expect(range(failures)).toEqual(expected);
});
