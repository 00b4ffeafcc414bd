import { change, leave, start, taps } from '../../unit/support/table';
import { expect, test } from '../support/table';

test('Home gives a lone player their score, and a trophy only to a winner', async ({
  table,
  page,
}) => {
  const pair = () => taps(start('tavern', 'AB'), '=300 B =500 B');
  await table.load(
    taps(start('tavern', 'A'), 'F =4150 B'),
    change(pair(), { kind: 'abandon' }),
    change(pair(), { kind: 'end' }),
  );
  await page.goto('/');
  const icon = (name) => table.link(name).locator('path').getAttribute('d');
  await expect(table.link('A played alone').locator('b')).toHaveText(['A played alone', '4,150']);
  await expect(table.link('Game abandoned').locator('b')).toHaveText(['Game abandoned']);
  await expect(table.link('B wins').locator('b')).toHaveText(['B wins', '500']);
  const trophy = await icon('B wins');
  expect([await icon('Game abandoned'), await icon('A played alone')]).not.toContain(trophy);
});

test('somebody who left before their first turn is in no result', async ({ table, page }) => {
  await table.open(taps(leave(start('tavern'), 'B'), '=300 B'));
  await expect(table.standing('left')).toContainText('B');
  await table.turns(4000);
  await expect(page.getByTestId('standing-name')).toHaveText(['C', 'A']);
  await table.saved();
  await page.goto('/history');
  await expect(page.getByTestId('history-game').getByRole('listitem')).toHaveText([
    'A 300',
    'C 4,000',
  ]);
});

test('a leader whom a farkle would beat is not told that they have won', async ({
  table,
  page,
}) => {
  await table.open(
    taps(start('ten-rounds', 'AB', { rounds: 4 }), '=1000 B =1800 B F F F F =600 B'),
  );
  await table.expectUp('B');
  await expect(table.button('Finish:')).toHaveCount(0);
  await table.turns('F');
  await expect(page.getByTestId('result')).toHaveText('A wins with 1,600');
});
