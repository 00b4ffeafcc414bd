import { simulate } from '../../unit/support/simulate';
import { expect, test } from '../support/table';

const seat = (page, number) => page.getByRole('textbox', { name: `Player ${number}`, exact: true });
const answer = (page, question, name) =>
  page.getByRole('group', { name: question }).getByRole('radio', { name, exact: true }).check();

function paste(field, text) {
  return field.evaluate((input, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    input.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
}

test(
  'four questions find a preset, or save the table’s own rules',
  { tag: '@main' },
  async ({ table, page }) => {
    await page.goto('/new?players=Ann,Bo');
    await table.button('Not sure? Answer four questions').click();
    await answer(page, '1 1 1', '300');
    await expect(table.text('That sounds like Boxed Farkle')).toBeVisible();
    await answer(page, 'three pairs', '750');
    await answer(page, 'four of a kind', 'Double (800)');
    await answer(page, 'on the board', 'Any score');
    await table.button('Use these rules').click();
    await expect(table.button('Start game')).toContainText('Our rules');
    await table.button('Start game').click();
    await table.tap('223344 B 4444 B');
    await table.expectTotals(750, 800);
    await page.goto('/rules');
    await expect(page.getByRole('option', { name: 'Our rules' })).toHaveCount(1);
  },
);

test('the target is changed in set-up, and a bad one is named', async ({ table, page }) => {
  await page.goto('/new?players=Ann,Bo');
  const target = page.getByRole('textbox', { name: 'Target' });
  await target.fill('5,025');
  await table.button('Start game').click();
  await expect(target).toHaveAccessibleDescription('Must be a multiple of 50');
  await target.fill('5 000');
  await page.reload();
  await table.button('Start game').click();
  await table.turns(5000);
  await expect(table.text('Ann reached 5,000')).toBeVisible();
});

test('a pasted list becomes players, who survive the editor and a reload there', async ({
  table,
  page,
}) => {
  await page.goto('/new');
  await paste(seat(page, 1), Array(25).fill('Guest').join('\n'));
  await expect(table.text('That list has 25 names')).toBeVisible();
  await paste(seat(page, 1), 'Ann, Grandpa Joe and Cy');
  await page.locator('summary', { hasText: 'Rules:' }).click();
  await table.link('Make house rules').click();
  await expect(table.button('Save rules')).toBeVisible();
  await page.reload();
  await table.button('Doubling').click();
  await table.button('Save rules').click();
  await table.button('Start game').click();
  await expect(page.getByTestId('standing-name')).toHaveText(['Ann', 'Grandpa Joe', 'Cy']);
});

test('advice= sets the advice, which the next game then keeps', async ({ table, page }) => {
  await table.start('farkel', 'Ann,Bo', 'off');
  await expect(table.button('Advice')).toBeHidden();
  await table.start();
  await expect(table.button('Advice')).toBeHidden();
  await table.start('farkel', 'Ann,Bo', 'ask');
  await expect(table.button('Advice')).toHaveText('Advice');
  await page.goto('/new?advice=maybe');
  await expect(page.getByRole('alert')).toContainText('has to be on, ask or off');
});

test('home shows recent results, and leads to the settings', async ({ table, page }) => {
  await table.start('tavern');
  await table.turns(4000);
  await page.goto('/');
  await expect(table.link('Ann wins')).toContainText('4,000');
  await table.link('Settings').click();
  await page.getByLabel('Large text').check();
  await expect(page.locator('html')).toHaveClass('large-text');
});

test('Players has tonight and total points, and keeps its filter on Back', async ({
  table,
  page,
}) => {
  await page.clock.setFixedTime(new Date(2030, 0, 5, 21));
  await table.load(simulate({ seed: 1, names: ['Ann', 'Zed'] }));
  for (const points of [4000, 4500]) {
    await table.start('tavern');
    await table.turns(points);
  }
  await page.goto('/players');
  await expect(table.text('more columns')).toBeVisible();
  await page.getByRole('radio', { name: 'Tonight' }).check();
  await expect(page.getByRole('row', { name: /Ann/ })).toContainText('8,500');
  await page.getByRole('link', { name: /Ann/ }).click();
  await expect(table.link('All players')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('radio', { name: 'Tonight' })).toBeChecked();
  await expect(page.getByRole('row', { name: /Zed/ })).toBeHidden();
});
