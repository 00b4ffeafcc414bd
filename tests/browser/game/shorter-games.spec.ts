import { expect, test } from '../support/table';

const header = (page) => page.getByRole('heading', { level: 1 });
const field = (page, name) => page.getByRole('textbox', { name, exact: true });
async function startAt(table, query) {
  await table.page.goto(`/new?${query}`);
  await table.button('Start game').click();
  await expect(table.button('Farkle')).toBeVisible();
}

async function endGame(table, way) {
  await table.button('Menu').click();
  await table.button('End the game').click();
  if (way) await table.button(way).click();
}

test(
  'a game of rounds counts them, and its last is a final round',
  { tag: '@main' },
  async ({ table, page }) => {
    await page.goto('/new?rules=farkel&players=Ann,Bo&advice=on');
    await table.button('Rules').click();
    await expect(page.getByRole('radio', { name: /^Play to 10,000/ })).toBeChecked();
    await page.getByRole('radio', { name: 'Play 10 rounds' }).check();
    await field(page, 'Rounds').fill('0');
    await expect(table.text('Play from 1 to 100 rounds')).toBeVisible();
    await field(page, 'Rounds').fill('2');
    await table.button('Done').click();
    await table.button('Start game').click();
    await expect(header(page)).toHaveText('Round 1 of 2');
    await table.tap('666234');
    await expect(table.button('Advice for points')).toBeVisible();
    await table.tap('B');
    await table.turns(12_000);
    await expect(header(page)).toContainText('Final round');
    await expect(table.standing('Ann')).toContainText('needs 11,450');
    await expect(page.getByTestId('standing-chance')).toHaveCount(2);
    await table.tap('15B F');
    await expect(page.getByTestId('result')).toHaveText('Bo wins with 12,000');
    await table.button('Rematch').click();
    await expect(header(page)).toHaveText('Round 1 of 2');
  },
);

test('a table finishes the round, ends now or abandons, and can take each back', async ({
  table,
  page,
}) => {
  await table.start('farkel', 'Ann,Bo,Cy');
  await table.turns(500);
  await endGame(table);
  await expect(table.button('End now')).toHaveAccessibleDescription(
    'Ann wins with 500. Bo and Cy are a turn short.',
  );
  await table.button('End now').click();
  await expect(page.getByTestId('result')).toHaveText('Ann wins with 500');
  await table.tap('U');

  await endGame(table, 'Finish this round');
  await expect(header(page)).toHaveText('Final round');
  await table.turns(600, 'F');
  await expect(page.getByTestId('result')).toHaveText('Bo wins with 600');
  await table.keys('U UUUU U');
  await expect(header(page)).toHaveText('Round 1');

  await endGame(table, 'Abandon');
  await expect(page.getByTestId('result')).toHaveText('Game abandoned');
  await table.saved();
  await page.goto('/history');
  await expect(page.getByTestId('history-game')).toContainText('Game abandoned');
  await page.goto('/players');
  await expect(table.text('No players yet')).toBeVisible();
});

test('one player sets a personal best, which is no win', async ({ table, page }) => {
  await page.goto('/new?rules=farkel');
  await field(page, 'Player 1').fill('Ann');
  await expect(table.text('You’re playing alone')).toBeVisible();
  await table.button('Start game').click();
  await table.turns('F', 9000, 1000);
  await expect(page.getByTestId('result')).toHaveText('Ann scored 10,000 in 3 turns');
  await expect(table.text('That’s your personal best to beat')).toBeVisible();
  await table.button('Rematch').click();
  await table.turns(500, 9500);
  await expect(table.text('A new personal best! It was 3 turns')).toBeVisible();
  await table.link('Review').click();
  await expect(page.getByTestId('result')).toHaveText('Ann scored 10,000 in 2 turns');
  await page.goto('/players');
  await expect(page.getByRole('row', { name: 'Ann Official Farkel 2 turns' })).toBeVisible();
  await table.link('1 Ann').click();
  await expect(table.link('No finished games')).toBeVisible();
});

test('a table carries on from paper, and its rematch starts from nothing', async ({
  table,
  page,
}) => {
  await page.goto('/new?players=Ann,Bo,Cy');
  await table.button('More options').click();
  await page.getByRole('checkbox', { name: 'Start from existing scores' }).check();
  await field(page, 'Ann’s total so far').fill('3,450');
  await table.button('Plus or minus for Bo').click();
  await expect(field(page, 'Bo’s total so far')).toBeFocused();
  await expect(page.getByRole('alert')).toBeHidden();
  await table.keys('1000');
  await page
    .getByRole('group', { name: 'Bo', exact: true })
    .getByRole('radio', { name: '2' })
    .check();
  await field(page, 'Cy’s total so far').fill('125');
  await field(page, 'Which round are you in?').fill('6');
  await page.getByRole('group', { name: 'Whose turn is it?' }).getByLabel('Bo').check();
  await page.reload();
  await table.button('Start game').click();
  await expect(field(page, 'Cy’s total so far')).toBeFocused();
  await field(page, 'Cy’s total so far').fill('');
  await table.button('Done').click();
  await table.button('Start game').click();
  await expect(header(page)).toHaveText('Round 6');
  await table.expectUp('Bo');
  await table.turns('F', 500, 350);
  await table.expectTotals(3800, -2000, 500);
  await table.link('Scoresheet').click();
  await expect(table.text('On paper -1,000')).toBeVisible();
  await table.backToGame();
  await endGame(table, 'End now');
  await table.button('Rematch').click();
  await table.expectTotals(0, 0, 0);
  await expect(header(page)).toHaveText('Round 1');
});

test('an address gives the totals from paper, or says why it cannot', async ({ table, page }) => {
  await page.goto('/new?players=A,B,C&paper=3450,0');
  await expect(page.getByRole('alert')).toContainText('needs 3 totals');
  await startAt(table, 'players=A,B,C&paper=3450,-1000,0');
  await table.expectTotals(3450, -1000, 0);
});

test('a bank with too many dice left is refused, and the referee agrees', async ({
  table,
  page,
}) => {
  await startAt(table, 'rules=farkel&with=bankDice:2&players=Ann,Bo');
  await table.tap('666234 B');
  await expect(table.text('You can only bank with 2 dice left, or fewer')).toBeVisible();
  await table.link('Referee').click();
  await expect(page.getByTestId('verdict')).toContainText('you have to roll again');
  await table.backToGame();
  await table.tap('123 B');
  await table.expectTotals(700, 0);
});

test('each of the shorter presets plays', async ({ table, page }) => {
  await table.start('five-dice');
  await table.tap('12345 B');
  await table.expectTotals(1500, 0);
  await table.start('zehntausend');
  await table.turns('F', 10_000);
  await expect(page.getByTestId('result')).toHaveText('Bo wins with 10,000');
  await table.start('ten-rounds');
  await table.tap('223344 B');
  await table.turns(...Array(19).fill(300));
  await expect(page.getByTestId('result')).toHaveText('Ann wins with 3,450');
});

test('the rule finder offers both presets that its answers cannot tell apart', async ({
  table,
  page,
}) => {
  await page.goto('/new');
  await table.button('Rules').click();
  await table.button('Not sure').click();
  await page.getByRole('group', { name: 'three pairs' }).getByLabel('1,500').check();
  await page.getByLabel('Double (800)').check();
  await page.getByRole('dialog').getByLabel('Zehntausend').check();
  await table.button('Use these rules').click();
  await expect(table.button('Rules')).toContainText('Zehntausend');
});

test('in German, Zehntausend comes right after the default', async ({ page }) => {
  await page.goto('/rules?lang=de');
  await expect(page.getByRole('option').nth(1)).toHaveText('Zehntausend');
});

test('five dice in the editor keep a straight, and say so', async ({ table, page }) => {
  await page.goto('/editor?rules=farkel&for=new');
  await page.locator('summary', { hasText: 'Dice, singles' }).click();
  await page.getByRole('radio', { name: 'Five dice' }).check();
  await expect(table.text('1–5 scores 1,000 and 2–6 scores 1,000')).toBeVisible();
  await page.getByRole('radio', { name: 'A number of rounds' }).check();
  await expect(field(page, 'Target')).toBeHidden();
  await table.button('Save').click();
  await expect(table.button('Rules')).toContainText('10 rounds');
  expect(page.url()).toContain('lowRun:1000');
});

test('a blank scoresheet has its scoring table, and a row for each round', async ({
  table,
  page,
}) => {
  await page.goto('/rules?rules=ten-rounds');
  await table.link('Blank scoresheet').click();
  await expect(page.getByRole('row', { name: 'Three pairs 750' })).toBeVisible();
  await expect(page.getByRole('table', { name: 'Blank scoresheet' }).getByRole('row')).toHaveCount(
    12,
  );
});

test('between two rounds, ending now is the suggested way to stop', async ({ table, page }) => {
  await table.start();
  for (const way of ['Finish this round', 'End now']) {
    await table.turns(500);
    await endGame(table);
    await expect(page.getByRole('dialog').locator('.primary')).toHaveText(way);
    await table.button('Close').click();
  }
});
