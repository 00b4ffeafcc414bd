import { expect, test } from '../support/table';

test.describe('Farkle', () => {
  test.beforeEach(({ table }) => table.start('farkel', 'Ann,Bo,Cy'));

  test('tapped twice 1.2 s apart is two farkles, and a bounce is none', async ({ table }) => {
    await table.doubleTap(table.button('Farkle'));
    await table.expectUp('Bo');
    table.wait(1200);
    await table.touchOn(table.button('Farkle'));
    await table.expectUp('Cy');
    await table.keys('FF');
    await table.expectUp('Bo');
  });

  test('tapped three times, 450 ms apart, is one farkle', async ({ table }) => {
    for (let tap = 0; tap < 3; tap++) {
      await table.touchOn(table.button('Farkle'));
      table.wait(450);
    }
    await table.expectUp('Bo');
  });
});

test('a second tap on the last Bank of a game starts no rematch', async ({ table, page }) => {
  await table.start('tavern');
  const game = table.id;
  await table.keys('P4000');
  await table.touchOn(table.button('Bank'));
  table.wait(550);
  await table.touchOn(table.button('Rematch'));
  await table.tap('U');
  await expect(table.button('Bank')).toContainText('4,000');
  await expect(page).toHaveURL(new RegExp(game));
});

test.describe('a double tap', () => {
  test.describe('by real touch', () => {
    test.use({ deliberate: false });

    test('on a face is two faces, and on Farkle one farkle', async ({ table, page }) => {
      await table.start();
      await table.button('Die 1').dblclick();
      await table.button('Die 1').tap();
      await table.expectThrow('111');
      const { x, y } = await table.button('Farkle').boundingBox();
      const session = await page.context().newCDPSession(page);
      const now = Date.now() / 1000;
      for (const [step, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
        const touchPoints = type === 'touchStart' ? [{ x: x + 20, y: y + 20 }] : [];
        await session.send('Input.dispatchTouchEvent', {
          type,
          touchPoints,
          timestamp: now + step * 0.06,
        });
      }
      await table.keys('5');
      await table.expectThrow('5');
      await table.expectUp('Bo');
    });
  });

  test('on Start game records no farkle', async ({ table, page }) => {
    await page.goto('/new?players=Ann,Bo');
    const { y, height } = await table.button('Start game').boundingBox();
    await table.touch(60, y + height - 8);
    await table.expectUp('Ann');
    await table.touch(60, y + height - 8);
    await table.expectUp('Ann');
    table.wait(650);
    await table.touch(60, y + height - 8);
    await table.expectUp('Bo');
  });

  test('on the last die of a roll-off leaves the winner as starter', async ({ table, page }) => {
    await page.goto('/new?players=Ann,Bo,Cy');
    await table.button('Ann goes first').click();
    await table.button('Roll a die each').click();
    await table.tap('26');
    await table.doubleTap(table.button('Die 1'));
    await expect(table.text('Bo starts')).toBeVisible();
    await expect(page.getByRole('radio', { name: 'Bo', exact: true })).toBeChecked();
  });

  test('on the previous keep leaves this one alone', async ({ table }) => {
    await table.start();
    await table.tap('115234 15');
    await table.button('Set aside 1 1 5').click();
    await table.doubleTap(table.button('Keep 1 1, 200'));
    await expect(table.button('Bank')).toContainText('Bank 350');
  });

  test('on Bank in a correction leaves its preview', async ({ table }) => {
    await table.start();
    await table.turns(500);
    await table.link('Scoresheet').click();
    await table.button('Round 1, Ann').click();
    await table.fixByDice();
    await table.tap('15');
    await table.doubleTap(table.button('Bank'));
    await expect(table.button('Apply correction')).toBeVisible();
  });

  test('on Leave does not return', async ({ table }) => {
    await table.start('farkel', 'Ann,Bo,Cy');
    await table.menu('Players and seats');
    await table.doubleTap(table.button('Leave: Cy'));
    await expect(table.button('Return: Cy')).toBeVisible();
  });

  test('on Menu does not close it by the backdrop, which a later tap does', async ({
    table,
    page,
  }) => {
    await table.start();
    await table.doubleTap(table.button('Menu'));
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.touchscreen.tap(180, 1);
    await expect(page.getByRole('dialog')).toBeHidden();
  });
});

test.describe('a keep that nobody chose', () => {
  test('is offered again with the farkle that rests on it', async ({ table }) => {
    await table.start('joey-bernie');
    await table.tap('155234 R 12346');
    await table.expectUp('Bo');
    await expect(table.button('Keep ')).toHaveCount(0);
    await table.button('Change that turn').click();
    await table.button('Keep 1, 100 points').click();
    await table.expectUp('Ann');
    await table.expectThrow('12346');
  });

  test('says whose it is once the next player has begun', async ({ table }) => {
    await table.start('boxed', 'Grandpa Joe,Michelle');
    await table.tap('222566 34 6');
    await table.expectUp('Michelle');
    await table.button('Change that turn').click();
    await table.expectUp('Grandpa Joe');
  });

  test('is offered at the end of the game too', async ({ table, page }) => {
    await table.start('boxed');
    await table.turns(10_000);
    await table.tap('222566 34');
    await expect(page.getByTestId('result')).toBeVisible();
    await expect(table.text('Farkle!')).toBeHidden();
    await table.button('Change that turn').click();
    await table.button('Keep 5, 50').click();
    await table.expectUp('Bo');
    await table.expectThrow('34');
  });

  test('is named by the advice, and the advised one is one tap and one Undo', async ({ table }) => {
    await table.start('joey-bernie', 'Ann,Bo', 'on');
    await table.tap('155234');
    await expect(table.button('Advice')).toContainText('1 5 5');
    await table.button('Follow advice').click();
    await table.tap('12346');
    await table.expectUp('Ann');
    await table.tap('UUUUU U');
    await expect(table.button('Keep 1 5 5')).toHaveAttribute('aria-pressed', 'true');
  });

  test('can be the advised one, for a table that asks', async ({ table, page }) => {
    await page.goto('/new?players=Ann,Bo&advice=on');
    await table.button('More options').click();
    await page.getByLabel('Select the advised keep').check();
    await table.button('Done').click();
    await table.button('Start game').click();
    await table.tap('155234');
    await expect(table.button('Keep 1, 100')).toHaveAttribute('aria-pressed', 'true');
    await table.button('Keep 1 5, 150').click();
    await expect(table.button('Follow advice')).toBeVisible();
    await table.tap('UU');
    await table.expectThrow('15523');
  });

  test('stays in view when it is starred at the end of a long row', async ({ table }) => {
    await table.start('boxed', 'Ann,Bo', 'on');
    await table.tap('111523');
    await expect(table.page.getByRole('button', { name: /, best$/ })).toBeInViewport({
      ratio: 0.99,
    });
  });
});

test.describe('keys', () => {
  test.beforeEach(({ table }) => table.start());

  test('held, Backspace undoes once', async ({ table, page }) => {
    await table.keys('15B 22');
    for (let repeat = 0; repeat < 6; repeat++) await page.keyboard.down('Backspace');
    await table.expectThrow('2');
  });

  test('Enter does not repeat what the mouse clicked', async ({ table, page }) => {
    await table.tap('F');
    await page.keyboard.press('Enter');
    await table.expectUp('Bo');
  });

  test('work on AZERTY and Cyrillic layouts', async ({ table, page }) => {
    for (const [key, code] of [
      ['&', 'Digit1'],
      ['(', 'Digit5'],
      ['и', 'KeyB'],
    ]) {
      await page.locator('body').dispatchEvent('keydown', { key, code });
    }
    await table.expectTotals(150, 0);
  });

  test('pressed on a deleted game are not played once it is restored', async ({ table, page }) => {
    const game = page.url();
    await page.goto('/history');
    await table.button('Delete').click();
    await expect(table.text('Game deleted')).toBeVisible();
    await page.goto(game);
    await expect(table.text('This game was deleted')).toBeVisible();
    await table.keys('F15');
    await table.button('Restore it').click();
    await table.expectUp('Ann');
    await table.expectThrow('');
  });
});

test('Back closes a dialog, and neither it nor the sheet leaves a step behind', async ({
  table,
  page,
}) => {
  await page.goto('/');
  await table.link('New game').click();
  for (const seat of [1, 2])
    await page.getByRole('textbox', { name: `Player ${seat}` }).fill(`P${seat}`);
  await table.button('Start game').click();
  await table.button('Menu').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await table.expectUp('P1');

  await table.keys('?');
  await table.button('Close').click();
  await table.link('Scoresheet').click();
  await table.backToGame();
  await table.menu('Fix a score');
  await table.link('Share').click();
  await expect(table.text('Copy link')).toBeVisible();
  await table.backToGame();
  await page.goBack();
  await expect(table.link('Continue game')).toBeVisible();
});

test('a habitual Farkle tap after the last roll of a game does nothing', async ({
  table,
  page,
}) => {
  await table.start('boxed');
  await table.turns(10_000);
  const { x, y, width, height } = await table.button('Farkle').boundingBox();
  await table.tap('223346');
  await page.mouse.click(x + width / 2, y + height / 2);
  await table.tap('U');
  await table.expectThrow('22334');
});

test('the pad says when points replace dice, and when they are cleared', async ({ table }) => {
  await table.start('tavern');
  await table.tap('111234 R P');
  await expect(table.text('replaces the 1,000 from the dice')).toBeVisible();
  await table.keys('350');
  await table.button('Dice').click();
  await expect(table.text('Points cleared')).toBeVisible();
});

test('a half-entered correction and a rename outlast a reload', async ({ table, page }) => {
  await table.start('tavern');
  await table.tap('111234 B');
  await table.link('Scoresheet').click();
  await page.getByRole('button', { name: /Ann banked/ }).click();
  await table.fixByDice();
  await table.tap('155');
  await page.reload();
  await table.expectThrow('155');
  await page.goto(`/table?id=${table.id}`);
  await table.button('Rename Ann').click();
  await page.getByLabel('New name').fill('Nan');
  await page.reload();
  await expect(page.getByLabel('New name')).toHaveValue('Nan');
});
