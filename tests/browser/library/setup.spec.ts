import { expect, test } from '../support/table';

test('missing, duplicate and over-long names get a message at the field', async ({
  table,
  page,
}) => {
  const field = (seat) => page.getByRole('textbox', { name: `Player ${seat}` });
  await page.goto('/new');
  await table.button('Start game').click();
  await expect(field(1)).toHaveAccessibleDescription('Enter a name');
  await page.goto(`/new?players=Ann,,ann,${'x'.repeat(41)}`);
  await table.button('Start game').click();
  await expect(field(2)).toBeFocused();
  await expect(field(2)).toHaveAccessibleDescription('The name Ann is already taken');
  await expect(field(3)).toHaveAccessibleDescription(/41 characters/);
});

test('the list ends in an empty row, where Enter starts the game', async ({ table, page }) => {
  const rows = page.getByRole('textbox');
  await page.goto('/new');
  await rows.focus();
  await table.keys('A');
  for (const key of ['Enter', 'B', 'Enter', 'C', 'Enter', 'D']) await page.keyboard.press(key);
  await expect(rows).toHaveCount(5);
  await table.keys('U');
  await expect(rows).toHaveCount(4);
  await expect(rows.last()).toBeFocused();
  await rows.nth(1).fill('');
  await rows.last().press('Enter');
  await expect(page.getByTestId('standing-name')).toHaveText(['A', 'C']);
});

test('a roll-off chooses who starts, and those level throw again', async ({ table, page }) => {
  await page.goto('/new?players=Ann,Bo,Cy');
  await table.button('Ann goes first').click();
  await table.button('Roll a die each').click();
  await table.tap('255');
  await expect(table.text('Bo and Cy tied')).toBeVisible();
  await table.tap('U 6');
  await expect(table.text('Cy starts')).toBeVisible();
  await table.tap('U 5 14');
  await expect(table.text('Cy starts')).toBeVisible();
  await table.button('Done').click();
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
  await expect(table.link('Referee')).toHaveAttribute('href', /rules=zilch/);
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

test('with five players the rules are in view, in a plain line', async ({ table, page }) => {
  await page.goto('/new?rules=boxed&players=Ann,Bo,Cy,Di,Ed');
  await expect(table.text('To 10,000 · 500 to start')).toBeInViewport({ ratio: 1 });
  await expect(table.button('Start game')).toBeInViewport();
});

test('the last table’s rules and advice are the default, unless the address names others', async ({
  table,
  page,
}) => {
  await table.start('zilch');
  await table.settings();
  await page.getByRole('radio', { name: 'Off' }).check();
  await page.goto('/new');
  await expect(table.button('Rules: Zilch')).toBeVisible();
  await table.button('More options').click();
  await expect(page.getByRole('radio', { name: 'Off' })).toBeChecked();
  await page.goto('/new?rules=boxed&with=target:5000');
  await expect(table.text('Boxed Farkle (play to 5,000)')).toBeVisible();
});

test('set-up, the editor and a ruling survive a reload', async ({ table, page }) => {
  const survives = async (name, text) => {
    const field = page.getByRole('textbox', { name, exact: true });
    await field.fill(text);
    await page.reload();
    await expect(field).toHaveValue(text);
  };
  await page.goto('/new?players=Ann,Bo');
  await survives('Player 2', 'Bernadette');
  await table.button('Start game').click();
  await table.link('Scoresheet').click();
  await table.button('Add or take off points').click();
  await survives('Note', 'A cocked die');
  await page.goto('/editor');
  await survives('Target', '7500');
});

test('a newcomer is led through a turn, and a slip does no harm', async ({ table, page }) => {
  await page.goto('/');
  await table.link('Rules and how to play').click();
  await table.link('How to play').click();
  await table.tap('P');
  await expect(table.text('This practice uses the dice')).toBeVisible();
  await table.tap('652 1');
  await expect(table.text('Still to tap')).toContainText('2 2 6');
  await table.tap('226 R 14');
  await expect(table.button('Bank 350')).toBeVisible();
  await table.tap('B 223466');
  await expect(table.text('That’s a farkle')).toBeVisible();
  await page.goto('/history');
  await expect(table.text('No games yet')).toBeVisible();
});
