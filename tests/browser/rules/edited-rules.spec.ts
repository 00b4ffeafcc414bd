import { expect, test } from '../support/table';

const CABIN = 'rules=tavern&with=target:3000&name=Cabin';

test('new games and rematches follow an edit to saved rules, which are listed once', async ({
  table,
  page,
}) => {
  await page.goto(`/rules?${CABIN}`);
  await table.button('Save').click();
  await table.link('Edit').waitFor();
  await page.goto(`/new?${CABIN}&players=Ann,Bo`);
  await table.button('Start game').click();
  await table.turns(3000);
  const finished = table.id;

  await page.goto(`/rules?${CABIN}`);
  await table.link('Edit').click();
  await page.getByRole('textbox', { name: 'Target', exact: true }).fill('5000');
  await table.button('Save').click();
  await page.waitForURL(/rules\?.*5000/);

  for (const address of ['/new', `/new?again=${finished}`]) {
    await page.goto(address);
    await expect(table.text('To 5,000')).toBeVisible();
    await table.button('Rules').click();
    await expect(page.getByRole('radio', { name: 'Cabin' })).toHaveCount(1);
  }
  await page.goto(`/new?${CABIN}`);
  await expect(table.button('Rules: Cabin (another version)')).toBeVisible();

  await page.goto(`/game?id=${finished}`);
  await expect(page.getByTestId('result')).toHaveText('Ann wins with 3,000');
  await table.button('Rematch').click();
  await table.expectTotals(0, 0);
  await table.turns(3000);
  await table.expectUp('Ann');
});
