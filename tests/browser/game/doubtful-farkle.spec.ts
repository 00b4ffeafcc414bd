import { expect, test } from '../support/table';

const PLAYERS = 'Cy,Ann,Ben';

test.describe('a tap on Farkle after the app has called one', () => {
  test(
    'asks, and records the next player’s if it was theirs',
    { tag: '@main' },
    async ({ table }) => {
      await table.start('farkel', PLAYERS);
      await table.tap('233466 F');
      await expect(
        table.text('Cy’s farkle is already recorded. Did Ann farkle too?'),
      ).toBeVisible();
      await expect(table.button('Die 1')).toBeHidden();
      await table.expectUp('Ann');
      await table.button('Another farkle').click();
      await table.tap('15 B');
      await table.expectTotals(0, 0, 150);
    },
  );

  test('asks after a reload or a look at the sheet, but only once', async ({ table, page }) => {
    await table.start('farkel', PLAYERS);
    await table.tap('233466');
    await page.reload();
    await table.link('Scoresheet').click();
    await table.backToGame();
    await table.tap('F');
    await table.button('Already recorded').click();
    await table.expectUp('Ann');
    await page.reload();
    await table.tap('23 F');
    await table.expectUp('Ben');
    await table.tap('233466 F');
    await expect(table.text('Ben’s farkle is already recorded')).toBeVisible();
  });

  test('clears the faces that ran on into the next turn', async ({ table }) => {
    await table.start('farkel', PLAYERS);
    await table.tap('155234 23466');
    await table.expectThrow('66');
    await table.tap('F');
    await expect(table.button('Already recorded')).toContainText('clears the 2 new dice');
    await table.button('Already recorded').click();
    await table.expectUp('Ann');
    await table.expectThrow('');
  });

  test('asks after a blank free throw and after a missed try', async ({ table, page }) => {
    await page.goto(`/new?players=${PLAYERS}&with=lastDieTries:3`);
    await table.button('Start game').click();
    await table.tap('223344 223466 F');
    await expect(table.text('Did Cy roll again and farkle?')).toBeVisible();
    await table.button('Another farkle').click();
    await table.tap('111552 3 F');
    await expect(table.text('Ann’s missed try is already recorded')).toBeVisible();
    await table.button('Already recorded').click();
    await table.tap('1 B');
    await table.expectTotals(0, 1200, 0);
  });

  test('is answered by any key, and the F key always records', async ({ table, page }) => {
    await table.start('farkel', PLAYERS);
    await table.keys('233466 F');
    await table.expectUp('Ben');
    await table.tap('233466 6 F');
    await table.keys('15');
    await table.expectThrow('15');
    await table.keys('UU U 6');
    await table.tap('F');
    await table.keys('F');
    await table.expectUp('Ann');

    await table.tap('233466 F');
    await table.keys('U');
    await table.expectUp('Ben');
    await table.tap('U6 F');
    for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
    await table.expectUp('Cy');
  });

  test('is not answered by the second half of a double tap', async ({ table }) => {
    await table.start('farkel', PLAYERS);
    await table.tap('233466');
    await table.doubleTap(table.button('Farkle'));
    await expect(table.button('Another farkle')).toBeVisible();
  });
});
