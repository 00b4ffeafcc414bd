import { rulesQuery } from '$lib/formats/links/rules-link';
import { alikeTable, triples } from '$lib/rules/alike';
import { PRESETS } from '$lib/rules/presets';
import { PATTERNS } from '$lib/rules/rules';
import { Table, expect, test } from '../support/table';

const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const card = (page) => page.getByRole('article', { name: 'Rule card' });

test(
  'house rules are saved, played, edited and deleted without touching a game',
  { tag: '@main' },
  async ({ table, page }) => {
    await page.goto('/new?rules=farkel&players=Ann,Bo');
    await table.button('Rules: Official Farkel').click();
    await table.link('Make house rules').click();
    await field(page, 'Three 1s').first().fill('700');
    await table.text('See the rule card').click();
    await expect(card(page).getByRole('row', { name: 'Three 1s' })).toContainText('700');
    await field(page, 'Name').fill('Cabin');
    await table.button('Save rules').click();
    await expect(table.button('Rules: Cabin')).toBeVisible();
    await table.button('Start game').click();
    await table.tap('111');
    const game = page.url();

    await table.menu('Rules');
    await table.link('Edit').click();
    await field(page, 'Three 1s').first().fill('900');
    await table.button('Save rules').click();
    await expect(page.getByRole('option', { name: 'Cabin' })).toHaveCount(1);
    await table.button('Delete').click();
    await expect(table.text('Deleted.')).toBeVisible();
    await page.getByLabel('Rules', { exact: true }).selectOption({ label: 'Official Farkel' });
    await expect(card(page).getByRole('row', { name: 'Three 1s' })).toContainText('1,000');
    await page.goto(game);
    await expect(table.button('Keep 1 1 1, 700 points')).toBeVisible();
  },
);

test('impossible values are explained at the field', async ({ table, page }) => {
  await page.goto('/editor?rules=boxed');
  for (const [name, text, problem] of [
    ['Target', '1025', 'Must be a multiple of 50'],
    ['Target', 'lots', 'Enter a number, like 500'],
    ['Target', '450', 'Must be from 500 to 100,000'],
    ['Name', 'zilch', 'Other rules have that name'],
  ]) {
    await field(page, name).fill(text);
    await expect(field(page, name)).toHaveAccessibleDescription(problem);
  }
  await expect(field(page, 'First score')).toHaveAccessibleDescription(/more than the target/);
  await table.button('Save rules').click();
  await expect(field(page, 'Name')).toBeFocused();
  await table.text('Dice, singles').click();
  await page.getByRole('radio', { name: 'Five dice' }).check();

  await expect(field(page, 'Three pairs')).toHaveAttribute('placeholder', 'needs six dice');
});

test('a rule set travels as a link', async ({ table, page, browser }) => {
  await page.goto('/editor?rules=zilch');
  await table.text('Three to six of a kind').click();
  await table.button('Adding').click();
  await table.button('Save rules').click();
  await table.button('Send as a link').click();
  const other = new Table(await browser.newPage());
  await other.page.goto(await page.getByLabel('The link').inputValue());
  await expect(card(other.page)).toContainText('Zilch (house)');
  await expect(card(other.page).getByRole('row', { name: 'Five 2s' })).toContainText('600');
  await other.button('Save').click();
  await expect(other.text('Saved on this device')).toBeVisible();
  await other.page.close();
});

test('a game’s rules change between turns, from then on', async ({ table, page }) => {
  await table.start('farkel');
  await table.keys('223344B 1');
  await table.menu('Players and seats');
  await expect(table.text('Finish this turn before')).toBeVisible();
  await table.backToGame();
  await table.tap('U');
  await table.menu('Players and seats');
  await table.link('Change the rules').click();
  await field(page, 'Target').fill('500');
  await expect(field(page, 'Target')).toHaveAccessibleDescription(/higher than the leader’s/);
  await page.getByLabel('Start from').selectOption({ label: 'Joey & Bernie’s rules' });
  await table.button('Discard changes').click();
  await table.button('Use from now on').click();
  await table.tap('223344 B');
  await table.expectTotals(500, 1500);
  await table.link('Scoresheet').click();
  await expect(page.getByRole('cell', { name: 'Rules changed to Joey & Bernie' })).toBeVisible();
});

const LONGEST = {
  ...PRESETS['joey-bernie'],
  ...Object.fromEntries(PATTERNS.map((pattern) => [pattern, 1500])),
  alike: alikeTable(triples(1000), 'doubling'),
  piggyback: 'onceIn',
  piggybackPenalty: 500,
  exactFinish: true,
  instantWin: 'alike',
  confirm: true,
  extendAlike: true,
  lastDieTries: 3,
  blankPenalty: 500,
};

for (const format of ['A4', 'Letter']) {
  test(`the longest rule card prints on one ${format} page`, async ({ table, page }) => {
    await page.goto(`/rules?with=${rulesQuery(LONGEST).with}&rules=${rulesQuery(LONGEST).rules}`);
    await expect(table.text('Farkle chance')).toBeVisible();
    const margin = { top: '15mm', bottom: '15mm', left: '15mm', right: '15mm' };
    const pdf = await page.pdf({ format, margin });
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  });
}

test('starting from other rules while editing a saved set leaves that set alone', async ({
  table,
  page,
}) => {
  await page.goto('/rules?rules=zilch&with=target:5000&name=Cabin');
  await table.button('Save').click();
  await table.link('Edit').click();
  await expect(table.text('Saving replaces Cabin')).toBeVisible();
  await page.getByLabel('Start from').selectOption({ label: 'Boxed Farkle' });
  await field(page, 'Target').fill('3000');
  await table.button('Save rules').click();
  await expect(page.getByRole('option')).toContainText(['Boxed Farkle (house)', 'Cabin']);
});
