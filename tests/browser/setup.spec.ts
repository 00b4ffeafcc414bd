import { test } from './table';

test('empty, duplicate and over-long names get a message at the field', async ({ table, page }) => {
  await page.goto(`/new?players=Ann,,ann,${'x'.repeat(41)}`);
  await table.button('Start game').click();
  const field = (seat) => page.getByRole('textbox', { name: `Player ${seat}` });
  await expect(field(2)).toBeFocused();
  await expect(field(2)).toHaveAccessibleDescription('Enter a name');
  await expect(field(3)).toHaveAccessibleDescription('The name Ann is already taken');
  await expect(field(4)).toHaveAccessibleDescription(/41 characters/);
});

test('a roll-off chooses who starts, and those level throw again', async ({ table, page }) => {
  await page.goto('/new?players=Ann,Bo,Cy');
  await table.button('Roll a die each').click();
  await table.tap('255');
  await expect(table.text('Bo and Cy are level')).toBeVisible();
  await table.tap('14');
  await table.button('Start game').click();
  await table.expectUp('Cy');
});

test('a group starts again in two taps, and its first game stays', async ({ table, page }) => {
  await table.start('zilch', 'Ann,Bo,Cy');
  await table.turns(500);
  await page.goto('/');
  await table.link('Play again').click();
  await expect(page.getByRole('textbox', { name: 'Player 3' })).toHaveValue('Cy');
  await table.button('Start game').click();
  await expect(page.getByRole('heading', { name: 'Zilch' })).toBeVisible();
  await table.expectTotals(0, 0, 0);
  await page.goto('/history');
  await expect(page.getByTestId('history-game')).toHaveCount(2);
});

test('recent players are one tap each, and can be reordered', async ({ table, page }) => {
  await table.start('farkel', 'Ann,Bo,Cy');
  await page.goto('/new');
  for (const name of ['Cy', 'Ann', 'Move Ann up', 'Start game']) await table.button(name).click();
  await expect(page.getByTestId('standing-name')).toHaveText(['Ann', 'Cy']);
});

test('unknown rules are named, and markup in a name stays text', async ({ table, page }) => {
  await page.goto(`/new?rules=yahtzee&players=${encodeURIComponent('<b>Ann</b>,李小龍')}`);
  await expect(table.text('There are no rules called “yahtzee”')).toBeVisible();
  await table.button('Start game').click();
  await expect(page.getByTestId('standing-name')).toHaveText(['<b>Ann</b>', '李小龍']);
});
