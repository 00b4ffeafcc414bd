import { expect, test } from '../support/table';

const STARTER = /goes first/;
const dice = (page) => page.getByRole('listitem').filter({ has: page.getByRole('img') });

function rollOff(table, faces) {
  return table.inSheet(STARTER, async () => {
    await table.button('Roll a die each').click();
    await table.tap(faces);
  });
}

test('the dice of a roll-off stay with their throwers through moves and reloads', async ({
  table,
  page,
}) => {
  await page.goto('/new?players=Ann,Bo,Cy');
  await rollOff(table, '6');
  await table.button('Move Bo up').click();
  await table.inSheet(STARTER, async () => {
    await expect(table.text('What did Bo roll?')).toBeVisible();
    await table.tap('2');
  });
  await page.reload();
  await table.inSheet(STARTER, async () => {
    await expect(table.text('What did Cy roll?')).toBeVisible();
    await table.tap('3');
  });
  await table.button('Move Cy up').click();
  await page.reload();
  await table.inSheet('Ann goes first', async () => {
    await expect(dice(page)).toHaveText(['Bo', 'Cy', 'Ann']);
    for (const [index, face] of [2, 3, 6].entries())
      await expect(dice(page).nth(index).getByRole('img')).toHaveAccessibleName(`Dice ${face}`);
  });
  await table.button('Start game').click();
  await table.expectUp('Ann');
});

test('a roll-off follows players who come and go, and can be overruled', async ({
  table,
  page,
}) => {
  await page.goto('/new?players=Ann,Bo,Cy');
  await rollOff(table, '264');
  await table.button('Remove Bo').click();
  await page.getByRole('textbox', { name: 'Player 3' }).fill('Di');
  await table.inSheet('Cy goes first', async () => {
    await table.tap('5');
    await expect(table.text('Di starts')).toBeVisible();
    await page.getByRole('radio', { name: 'Ann' }).check();
    await expect(table.text('Di starts')).toBeHidden();
  });
  await table.button('Start game').click();
  await table.expectUp('Ann');
});

test('a roll-off goes on after a visit to the rules editor', async ({ table, page }) => {
  await page.goto('/new?players=Ann,Bo');
  await rollOff(table, '2');
  await table.button('Rules').click();
  await table.link('Make house rules').click();
  await table.button('Save').click();
  await page.getByRole('textbox', { name: 'Player 2' }).fill('Bea');
  await table.inSheet(STARTER, () => table.tap('5'));
  await table.button('Start game').click();
  await table.expectUp('Bea');
});
