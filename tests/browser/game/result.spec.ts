import { expect, test } from '../support/table';

test('the result names the winner, the margin and how it ended', async ({ table, page }) => {
  await table.start('boxed', 'Ann,Bo');
  await table.turns(9000, 9400, 1250);
  await table.keys('P800F');
  await expect(page.getByRole('region', { name: 'Result' })).toHaveText(
    'Ann wins with 10,250, by 850 Bo farkled 100 short of the lead.',
  );
  await expect(table.button('Rematch')).toContainText('same players, Bo first');
  await table.link('New game').click();
  await expect(page.getByRole('textbox', { name: 'Player 2' })).toHaveValue('Bo');
  await expect(table.text('Boxed Farkle')).toBeVisible();
});

test('its buttons ignore touches until the screen has been left alone for a second', async ({
  table,
  page,
}) => {
  await page.clock.install();
  await table.start('tavern');
  const game = page.url();
  await page.clock.pauseAt(Date.now() + 60_000);
  await table.turns(4000);
  const { x, y } = await table.button('Rematch').boundingBox();
  for (let touch = 0; touch < 4; touch++) {
    await page.clock.runFor(900);
    await page.touchscreen.tap(x + 40, y + 20);
  }
  await expect(page).toHaveURL(game);
  await page.clock.runFor(1000);
  await page.clock.resume();
  await page.touchscreen.tap(x + 40, y + 20);
  await table.expectUp('Bo');
});

test('the big scoreboard says when the table has moved on, or deleted the game', async ({
  table,
  page,
  context,
}) => {
  await table.start();
  await table.tap('444 R');
  await table.saved();
  const board = await context.newPage();
  await board.goto(`/display?id=${table.id}`);
  await expect(board.getByTestId('set-aside')).toHaveText('400');
  await table.start('boxed', 'Cy,Di');
  await expect(board.getByText('This game is no longer being played')).toBeVisible();
  await board.getByRole('link', { name: 'Show that game' }).click();
  await expect(board.getByRole('heading', { name: 'Cy’s turn' })).toBeVisible();
  await page.goto('/history');
  await table.button('Delete').first().click();
  await expect(board.getByText('This game is no longer being played')).toBeVisible();
});
