import { change, leave, start, taps } from '../../unit/support/table';
import { expect, test } from '../support/table';

test('Home shows the last result, with a trophy only for a winner', async ({ table, page }) => {
  const pair = () => taps(start('tavern', 'AB'), '=300 B =500 B');
  for (const [index, [game, name, trophies]] of [
    [taps(start('tavern', 'A'), 'F =4150 B'), 'A played alone', 0],
    [change(pair(), { kind: 'abandon' }), 'Game abandoned', 0],
    [change(pair(), { kind: 'end' }), 'B wins', 1],
  ].entries()) {
    await page.clock.setFixedTime(Date.now() + index * 60_000);
    await table.load(game);
    await page.goto('/');
    await expect(table.link(name)).toBeVisible();
    await expect(table.link(name).locator('.lucide-trophy')).toHaveCount(trophies);
  }
});

test('somebody who left before their first turn is in no result', async ({ table, page }) => {
  await table.open(taps(leave(start('tavern'), 'B'), '=300 B'));
  await expect(table.standing('left')).toContainText('B');
  await table.turns(4000);
  await expect(page.getByTestId('standing-name')).toHaveText(['C', 'A']);
  await table.saved();
  await page.goto('/history');
  await expect(page.getByTestId('history-game').getByRole('listitem')).toHaveText([
    '1 C 4,000',
    '2 A 300',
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
  await expect(table.button('Finish with a win')).toHaveCount(0);
  await table.turns('F');
  await expect(page.getByTestId('result')).toHaveText('A wins with 1,600');
});
