import { simulate } from '../../unit/support/simulate';
import { backupOf, expect, test } from '../support/table';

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
    await table.button('Rules').click();
    await table.button('Not sure? Answer four questions').click();
    await answer(page, '1 1 1', '300');
    await expect(table.text('That sounds like Boxed Farkle')).toBeVisible();
    await answer(page, 'three pairs', '750');
    await answer(page, 'four of a kind', 'Double (800)');
    await answer(page, 'on the board', 'Any score');
    await table.button('Use these rules').click();
    await expect(table.button('Rules')).toContainText('Our rules');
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
  await table.button('Rules').click();
  await target.fill('5,025');
  await table.button('Close').click();
  await table.button('Start game').click();
  await expect(target).toHaveAccessibleDescription('Must be a multiple of 50');
  await target.fill('5 000');
  await page.getByRole('radio', { name: 'Zilch' }).check();
  await page.reload();
  await table.button('Start game').click();
  await table.turns(5000);
  await expect(table.text('Ann has 5,000')).toBeVisible();
});

test('a pasted list becomes players, who survive the editor and a reload there', async ({
  table,
  page,
}) => {
  await page.goto('/new');
  await paste(seat(page, 1), Array(25).fill('Guest').join('\n'));
  await expect(table.text('That list has 25 names')).toBeVisible();
  await paste(seat(page, 1), 'Ann, Grandpa Joe and Cy');
  await table.button('Rules').click();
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
  await expect(table.link('Ann wins')).toContainText('2 players');
  await table.link('Settings').click();
  await page.getByLabel('Large text').check();
  await expect(page.locator('html')).toHaveClass('large-text');
});

test('the leaderboard names the leader, has every figure a tap away, and keeps its filter on Back', async ({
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
  await page.getByRole('radio', { name: 'Tonight' }).check();
  await expect(page.getByRole('heading', { name: 'Ann leads by 2 wins' })).toBeVisible();
  await expect(page.getByRole('listitem')).toHaveText([
    '1 Ann 2 games 2 wins',
    '2 Bo 2 games 0 wins',
  ]);
  await table.link('All the figures').click();
  await expect(table.text('more columns')).toBeVisible();
  await expect(page.getByRole('row', { name: /Ann/ })).toContainText('8,500');
  await page.getByRole('link', { name: /Ann/ }).click();
  await expect(page.getByRole('link', { name: 'in 3 games' })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('radio', { name: 'Tonight' })).toBeChecked();
  await expect(page.getByRole('row', { name: /Zed/ })).toBeHidden();
});

test('an empty home offers to bring games over, and Settings leads to the same page', async ({
  table,
  page,
}) => {
  await page.goto('/');
  await table.link('Bring games from another phone').click();
  await table.importFile(backupOf([simulate()]));
  await expect(table.text('1 game added')).toBeVisible();
  await table.link('Home').click();
  await expect(table.link('Play again')).toBeVisible();
  await expect(table.link('Bring games')).toBeHidden();
  await table.link('Settings').click();
  await table.link('Move to a new phone').click();
  expect(JSON.parse(await table.download('Export backup')).games).toHaveLength(1);
});

test('History keeps its search on Back', async ({ table, page }) => {
  await table.load(
    simulate({ seed: 1, names: ['Ann', 'Bernie', 'Carmen', 'Zed'] }),
    simulate({ seed: 2 }),
  );
  await page.getByRole('searchbox').fill('zed');
  await expect(page).toHaveURL(/player=zed/);
  await page.getByTestId('history-game').getByRole('link').first().click();
  await expect(page.getByTestId('result')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('searchbox')).toHaveValue('zed');
  await expect(page.getByTestId('history-game')).toHaveCount(1);
});
