import { playThroughKills } from './kill';
import { expect, test } from '../support/table';

test('a killed browser comes back with all that was saved', async ({ launchOptions, baseURL }) => {
  test.slow();
  expect(await playThroughKills({ kills: 4, launchOptions, baseURL })).toHaveLength(4);
});
