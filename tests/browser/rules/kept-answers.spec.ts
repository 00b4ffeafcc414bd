import { expect, test } from '../support/table';

const field = (page, name) => page.getByRole('textbox', { name, exact: true }).first();
const answer = (page, question, name) =>
  page.getByRole('group', { name: question }).getByRole('radio', { name, exact: true }).check();

test('with Doubling, four to six of a kind follow their three of a kind', async ({
  table,
  page,
}) => {
  await page.goto('/editor?rules=farkel');
  await table.button('Doubling').click();
  await field(page, 'Three 1s').clear();
  await field(page, 'Three 1s').pressSequentially('300');
  await page.locator('summary', { hasText: 'Three to six of a kind' }).click();
  await field(page, 'Three 2s').fill('250');
  for (const [name, points] of Object.entries({ 'Four 1s': 600, 'Six 1s': 2400, 'Five 2s': 1000 }))
    await expect(field(page, name)).toHaveValue(String(points));
  await expect(table.button('Doubling')).toHaveAttribute('aria-pressed', 'true');
});

test('starting from other rules asks before it discards answers', async ({ table, page }) => {
  await page.goto('/editor?rules=farkel');
  const base = page.getByLabel('Start from');
  await field(page, 'Target').fill('7500');
  await base.selectOption({ label: 'Tavern dice' });
  await table.button('Go on editing').click();
  await expect(base.locator('option:checked')).toHaveText('Official Farkel');
  await expect(field(page, 'Target')).toHaveValue('7500');
  await base.selectOption({ label: 'Tavern dice' });
  await table.button('Discard changes').click();
  await expect(field(page, 'Target')).toHaveValue('4000');
});

test('Back and Forward keep the editor’s answers and set-up’s names', async ({ table, page }) => {
  await page.goto('/new?rules=farkel');
  await field(page, 'Player 1').fill('Ann');
  await table.button('Rules: Official Farkel').click();
  await table.link('Make house rules').click();
  await page.waitForURL(/editor/);
  await field(page, 'Target').fill('7500');
  await page.goBack();
  await expect(field(page, 'Player 1')).toHaveValue('Ann');
  await page.goForward();
  await expect(table.text('still here')).toBeVisible();
  await expect(field(page, 'Target')).toHaveValue('7500');
  await table.button('Save rules').click();
  await expect(table.button('Rules')).toContainText('Official Farkel (house)');
  await expect(field(page, 'Player 1')).toHaveValue('Ann');
  await page.goto('/editor?rules=farkel&for=new');
  await expect(field(page, 'Target')).toHaveValue('10000');
});

test('the rule finder adds no rule, and keeps the length that was chosen', async ({
  table,
  page,
}) => {
  await page.goto('/new?players=Ann,Bo');
  await table.button('Rules').click();
  await field(page, 'Target').fill('5000');
  await table.button('Not sure').click();
  await answer(page, '1 1 1', '300');
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('play to 5,000');
  await answer(page, 'three pairs', '750');
  await answer(page, 'four of a kind', 'No extra (400)');
  await answer(page, 'on the board', '1,000');
  await table.button('Use these rules').click();
  await expect(table.button('Rules')).toContainText('Our rules');
  await expect(table.button('Rules')).toContainText('To 5,000');
  await table.button('Start game').click();
  await table.tap('444422');
  await expect(table.button('Keep').first()).toHaveAccessibleName(/^Keep 4 4 4, 400 points/);
});

for (const [query, name, length] of [
  ['rules=farkel&with=rounds:7', 'Rounds', '7'],
  ['rules=tavern', 'Target', '10,000'],
]) {
  test(`after the rule finder, the length from ${query} is ${length}`, async ({ table, page }) => {
    await page.goto(`/new?${query}`);
    await table.button('Rules').click();
    await table.button('Not sure').click();
    await answer(page, '1 1 1', '300');
    await table.button('Use these rules').click();
    await expect(table.button('Rules')).toContainText('Boxed Farkle');
    await table.button('Rules').click();
    await expect(field(page, name)).toHaveValue(length);
  });
}

test('an edit from a game’s rule card says that the game keeps its rules, and leads to them', async ({
  table,
  page,
}) => {
  const cabin = 'rules=tavern&with=target:3000&name=Cabin';
  await page.goto(`/rules?${cabin}`);
  await table.button('Save').click();
  await table.link('Edit').waitFor();
  await page.goto(`/new?${cabin}&players=Ann,Bo`);
  await table.button('Start game').click();
  await table.menu('Rules');
  await table.link('Edit').click();
  await expect(table.text('The game you came from keeps its rules')).toBeVisible();
  await field(page, 'Target').fill('5000');
  await table.button('Save rules').click();
  await expect(page.getByRole('alert')).toContainText('It still has: play to 3,000');
  await table.link('Change this game’s rules').click();
  await page.getByLabel('Start from').selectOption({ label: 'Cabin' });
  await table.button('Use from now on').click();
  await table.turns(3000);
  await table.expectUp('Bo');
});
