import { expect, test } from 'vitest';
import { standingsLayout } from '$lib/ui/game/standings/layout';

test.each([
  [5, 366, 222, { columns: 1, row: 44, shape: 'line' }],
  [2, 366, 222, { columns: 1, shape: 'tall' }],
  [8, 344, 180, { columns: 2, rowsShown: 4, shape: 'tile' }],
  [20, 344, 200, { columns: 2, rowsShown: 4, row: 50 }],
  [20, 900, 600, { columns: 2, rowsShown: 10, shape: 'line' }],
])('%d players in %d × %d are laid out as %j', (count, width, height, layout) => {
  expect(standingsLayout(count, width, height, 26, false)).toMatchObject(layout);
});
