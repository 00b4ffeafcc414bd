import { expect, test } from '../support/table';

const dice = (page) => page.getByRole('listitem').filter({ has: page.getByRole('img') });

test('the dice of a roll-off stay with their throwers through moves and reloads', async ({
  table,
  page,
}) => {
  await page.goto('/new?players=Ann,Bo,Cy');
  await table.button('Roll a die each').click();
  await table.tap('6');
  await table.button('Move Bo up').click();
  await expect(table.text('What did Bo roll?')).toBeVisible();
  await table.tap('2');
  await page.reload();
  await expect(table.text('What did Cy roll?')).toBeVisible();
  await table.tap('3');
  await table.button('Move Cy up').click();
  await page.reload();
  await expect(table.text('Ann starts')).toBeVisible();
  await expect(dice(page)).toHaveText(['Bo', 'Cy', 'Ann']);
  for (const [index, face] of [2, 3, 6].entries())
    await expect(dice(page).nth(index).getByRole('img')).toHaveAccessibleName(`Dice ${face}`);
  await table.button('Start game').click();
  await table.expectUp('Ann');
});

test('a roll-off follows players who come and go, and can be overruled', async ({
  table,
  page,
}) => {
  const starter = page.getByRole('group', { name: 'Who starts' });
  await page.goto('/new?players=Ann,Bo,Cy');
  await table.button('Roll a die each').click();
  await table.tap('264');
  await table.button('Remove Bo').click();
  await expect(table.text('Cy starts')).toBeVisible();
  await table.button('Add player').click();
  await page.keyboard.type('Di');
  await expect(starter.getByRole('radio', { name: 'Cy' })).toBeChecked();
  await table.tap('5');
  await expect(table.text('Di starts')).toBeVisible();
  await starter.getByRole('radio', { name: 'Ann' }).check();
  await expect(table.text('Di starts')).toBeHidden();
  await table.button('Start game').click();
  await table.expectUp('Ann');
});

test('a roll-off goes on after a visit to the rules editor', async ({ table, page }) => {
  await page.goto('/new?players=Ann,Bo');
  await table.button('Roll a die each').click();
  await table.tap('2');
  await table.text('Change').click();
  await table.link('Make house rules').click();
  await table.button('Save').click();
  await page.getByRole('textbox', { name: 'Player 2' }).fill('Bea');
  await table.tap('5');
  await table.button('Start game').click();
  await table.expectUp('Bea');
});
