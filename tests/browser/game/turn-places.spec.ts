import { expect, test } from '../support/table';

const groups = (page) => page.getByTestId('set-aside');

test(
  'a keep is changed from its group, two rolls back',
  { tag: '@main' },
  async ({ table, page }) => {
    await table.start();
    await table.tap('155234 12345');
    await expect(groups(page)).toHaveText(['200', '100']);
    await expect(table.text('200 + 100 + 50 · 1 die left')).toBeVisible();
    await groups(page).first().click();
    await table.expectThrow('155234');
    await table.button('Keep 1, 100 points').click();
    await table.expectThrow('12345');
    await expect(groups(page)).toHaveText(['100']);
    await expect(table.button('Bank 250')).toContainText('makes 250');
    await table.tap('U');
    await expect(groups(page)).toHaveText(['200', '100']);
  },
);

test('a look at a group changes nothing', async ({ table, page }) => {
  await table.start();
  await table.tap('15 R 1');
  await groups(page).click();
  await table.button('Close').click();
  await table.expectThrow('1');
  await expect(table.button('Bank 250')).toBeVisible();
});

test('after hot dice the places start again, and the carried sum leads back', async ({
  table,
  page,
}) => {
  await table.start('boxed');
  await table.tap('444236 155 1');
  await expect(groups(page)).toHaveCount(0);
  await expect(table.text('+ 100 · 5 dice left')).toBeVisible();
  await table.button('600 carried').click();
  await expect(groups(page)).toHaveText(['400', '200']);
  await groups(page).last().click();
  await table.button('Keep 1, 100 points').click();
  await expect(groups(page)).toHaveText(['400', '100']);
  await expect(table.button('Bank 600')).toBeVisible();
});

test('five dice have five places, and a turn that was taken over keeps its own', async ({
  table,
  page,
}) => {
  await page.goto('/new?players=Ann,Bo&rules=five-dice&with=piggyback:anyone');
  await table.button('Start game').click();
  await expect(page.getByRole('group', { name: 'This roll: 0 of 5 dice' })).toBeVisible();
  await table.tap('44423 B');
  await table.button('Take over').click();
  await expect(page.getByRole('group', { name: 'This roll: 0 of 2 dice' })).toBeVisible();
  await expect(table.text('Taken over: 400')).toBeVisible();
});

test('keeps that are worth the same say what each leaves', async ({ table }) => {
  await table.start();
  await table.tap('155234');
  await expect(table.button('Keep ')).toHaveText(['200', '150', '100 5 left', '100 4 left', '50']);
});

test('Bank says what it will do, and the final round leads with the need', async ({
  table,
  page,
}) => {
  const bank = table.button('Bank');
  const need = page.getByTestId('turn-need');
  await table.start('boxed', 'Ann,Bo,Cy');
  await table.keys('444');
  await expect(bank).toContainText('needs 100 more');
  await table.keys('1');
  await expect(bank).toContainText('makes 500');
  await table.keys('B P9500B F P9500');
  await expect(bank).toContainText('starts the final round');
  await table.keys('B');
  await expect(table.text('Cy is next')).toBeVisible();
  await expect(need).toHaveText('550');
  await table.keys('444');
  await expect(need).toHaveText('150');
  await table.keys('P400');
  await expect(need).toBeHidden();
  await table.keys('UUU P 15');
  await expect(bank).toContainText('takes the lead');
  await expect(need).toBeHidden();
});

test('a farkle shows in its own player’s row', async ({ table, page }) => {
  await table.start();
  await table.tap('15 F');
  await table.expectUp('Bo');
  await expect(table.standing('Ann').getByText('Farkle! Lost 150')).toBeVisible();
  await expect(page.getByRole('region', { name: 'This turn' })).not.toContainText('Farkle!');
});

test('Undo, Roll on and the last row never move', async ({ table }) => {
  const places = () =>
    Promise.all(
      ['Undo', 'Roll on', 'Farkle', 'Bank'].map((name) => table.button(name).boundingBox()),
    );
  await table.start('joey-bernie');
  const first = await places();
  for (const keys of ['123456', '15', 'P1500', 'B', '223466']) {
    await table.keys(keys);
    expect(await places(), keys).toEqual(first);
  }
  await table.button('Camera').click();
  await expect(table.button('Die 1')).toBeHidden();
  expect(await places()).toEqual(first);
});
