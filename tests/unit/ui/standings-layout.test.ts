import { expect, test } from 'vitest';
import { standingsLayout } from '$lib/ui/game/standings/layout';

test.each([
  [4, 344, 180, { columns: 1, rowsShown: 4, hasLanes: true }],
  [8, 344, 180, { columns: 2, rowsShown: 4, hasLanes: false }],
  [20, 344, 200, { columns: 2, rowsShown: 4, row: 50 }],
  [20, 900, 600, { columns: 2, rowsShown: 10, hasLanes: true }],
])('%d players in %d × %d are laid out as %j', (count, width, height, layout) => {
  expect(standingsLayout(count, width, height, 16)).toMatchObject(layout);
});
