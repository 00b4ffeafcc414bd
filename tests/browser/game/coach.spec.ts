import { PRESETS } from '$lib/rules/presets';
import { simulate } from '../../unit/support/simulate';
import { start, turns } from '../../unit/support/table';
import { axeFindings } from '../support/axe';
import { Table, expect as usual, test } from '../support/table';

// A first chance takes a solve, which is slow while other tests share the processor.
const expect = usual.configure({ timeout: 20_000 });
const chances = (page) => page.getByTestId('standing-chance');

test('the advice plays to win and says why, or plays for points when asked', async ({
  table,
  page,
}) => {
  await table.start('boxed', 'Ann,Bo', 'on');
  await table.turns(5000, 9900);
  await table.tap('444236');
  await expect(table.button('Advice')).toContainText('roll on, you’re far behind');
  const averages = await page.getByTestId('roll-value').textContent();
  await table.button('Advice').click();
  const [bank, roll] = await page.getByRole('dialog').locator('td span').allInnerTexts();
  expect(parseFloat(roll)).toBeGreaterThan(parseFloat(bank));
  await table.button('Close').click();

  await table.settings();
  await page.getByRole('radio', { name: 'For points' }).check();
  await page.reload();
  await expect(table.button('Advice')).toContainText('Advice: bank');
  await expect(page.getByTestId('roll-value')).toHaveText(averages);
});

test('chances show on the display, on the phone once turned on, and not with advice off', async ({
  table,
  page,
  context,
}) => {
  await table.start('boxed', 'Ann,Bo', 'on');
  await table.turns(2000, 2000);
  const display = new Table(await context.newPage());
  await display.page.goto(`/display?id=${table.id}`);
  await expect(chances(display.page)).toHaveText(['53%', '47%']);
  await expect(chances(page)).toHaveCount(0);

  await table.settings();
  await page.getByRole('checkbox', { name: 'Show chances' }).check();
  await table.button('Close').click();
  await expect(chances(page)).toHaveText(['53%', '47%']);
  await expect(table.text('are estimates')).toBeHidden();
  await table.keys('P5500');
  for (const each of [page, display.page]) await expect(chances(each).first()).toHaveText(/^9\d%$/);

  await table.settings();
  await page.getByRole('radio', { name: 'Off' }).check();
  for (const each of [page, display.page]) await expect(chances(each)).toHaveCount(0);
});

test('a larger table is told of estimates, and one with house rules that there are none', async ({
  table,
  page,
}) => {
  await table.start('tavern', 'Ann,Bo,Cy,Di');
  await table.turns(1000, 500);
  await page.goto(`/display?id=${table.id}`);
  await expect(table.text('The chances to win are estimates')).toBeVisible();
  const shown = await chances(page).allTextContents();
  expect(shown.reduce((sum, each) => sum + parseInt(each), 0)).toBe(100);

  await page.goto('/new?rules=boxed&players=Ann,Bo&with=piggyback:anyone&advice=on');
  await table.button('Start game').click();
  await table.settings();
  await expect(table.text('the advice plays for points')).toBeVisible();
  await page.goto(`/display?id=${table.id}`);
  await expect(table.text('Can’t work out exact chances')).toBeVisible();
});

test('two long shots are told apart', async ({ table }) => {
  await table.start('boxed', 'Ann,Bo', 'on');
  await table.turns(4000, 4000, 6000);
  await table.tap('115234');
  await expect(table.button('Follow advice')).toContainText(/wins 0\.\d+%/);
  const figures = await Promise.all(
    ['Advice', 'Follow advice'].map(
      async (name) => /[\d.]+%/.exec(await table.button(name).innerText())[0],
    ),
  );
  expect(parseFloat(figures[1])).toBeGreaterThan(parseFloat(figures[0]));
});

test('the review charts the chances, and a slip has the same verdict in the sheet', async ({
  table,
  page,
}) => {
  await table.open(turns(start('tavern', 'AB'), '155236/155', '=3000', '=3800'));
  await table.link('Review').click();
  await expect(page.getByRole('img', { name: 'chance to win through the game' })).toBeVisible();
  await expect(table.button('A banked 3,800')).toContainText(/rose from \d+% to 100%/);
  await table.text('The chances in words').click();
  await expect(table.text('Round 2: A 100%, B 0%')).toBeVisible();
  expect(await axeFindings(page)).toEqual([]);

  const slip = page.getByRole('button', { name: 'Better:' });
  await expect(slip).toContainText(
    /Kept\s*1 5 5\s*and banked 200\.\s*Better: keep\s*1\s*and roll on/,
  );
  const verdict = await slip.getByText('That wins').textContent();
  await slip.click();
  await table.text('The choices in this turn').click();
  await expect(page.getByRole('dialog')).toContainText(verdict);
});

test('with advice off there is no coaching until the game is over', async ({ table, page }) => {
  const game = { ...turns(start('tavern', 'AB'), '155236/155', 'F'), advice: 'off' };
  await table.open(game);
  await page.goto(`/review?id=${game.id}`);
  await expect(table.text('Luck and choices')).toBeVisible();
  await expect(page.getByText(/Better:|chances/)).toHaveCount(0);
  await page.goto(`/sheet?id=${game.id}&line=`);
  await expect(table.button('Round 1')).toHaveCount(2);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.goto(`/sheet?id=${game.id}&line=0`);
  await expect(table.button('Fix this score')).toBeVisible();
  await expect(page.getByRole('region', { name: 'The choices' })).toBeHidden();

  await page.goto(`/game?id=${game.id}`);
  await table.turns(3800);
  await table.link('Review').click();
  await expect(table.text('Better:')).toBeVisible();
});

test('a player’s page names the habits of several games', async ({ table, page }) => {
  await table.load(...[1, 2, 3, 4, 5, 6].map((seed) => simulate({ seed, rules: PRESETS.farkel })));
  await page.goto('/players');
  await page.getByRole('link', { name: 'Ann' }).click();
  await expect(page.getByRole('heading', { name: 'Keeps spare 5s' })).toBeVisible();
  await expect(table.text('Holding steady')).toBeVisible();
});
