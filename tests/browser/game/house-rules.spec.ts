import { expect, test } from '../support/table';

async function begin(table, query) {
  await table.page.goto(
    `/new?${query.includes('players') ? '' : 'players=Ann,Bo&'}rules=boxed&${query}`,
  );
  await table.button('Start game').click();
  await expect(table.button('Die 1')).toBeVisible();
}

test('a bank is taken over in one tap, with advice, and follows a correction', async ({
  table,
  page,
}) => {
  await begin(table, 'with=piggyback:anyone,piggybackPenalty:200&advice=on');
  await table.tap('666523 B');
  await expect(table.text('Advice: start over')).toBeVisible();
  await table.button('Take over 650 with 2 dice').click();
  await expect(table.button('Farkle')).toContainText('costs 200');
  await table.tap('13 B');
  await table.expectTotals(650, 750);
  await table.tap('2');
  await expect(table.button('Take over')).toBeHidden();
  await table.link('Scoresheet').click();
  await page.getByRole('button', { name: /Ann banked 650/ }).click();
  await table.button('Fix this score').click();
  await table.button('It was a farkle').click();
  await table.button('Apply').click();
  await page.getByRole('button', { name: /Bo banked 100/ }).click();
  await expect(table.text('only its own points count')).toBeVisible();
});

test('after a typed total it asks for the dice left, by key or by tap', async ({ table }) => {
  await begin(table, 'with=piggyback:anyone');
  await table.turns(650);
  await table.keys('T3 P300B');
  await table.expectTotals(650, 950);
  await table.button('Take over 950').click();
  await table.button('1 die left').click();
  await table.tap('5 B');
  await table.expectTotals(1650, 950);
});

test('an exact finish busts, is explained by the referee, and is landed on', async ({
  table,
  page,
}) => {
  await begin(table, 'with=target:1000,exactFinish:yes');
  await table.turns(800, 'F');
  await expect(table.text('You need exactly 200 more')).toBeVisible();
  await table.tap('666234');
  await expect(table.text('Bust!')).toBeVisible();
  await table.link('Referee').click();
  await expect(page.getByTestId('verdict')).toContainText('Bust');
  await table.backToGame();
  await table.keys('F 222346 B');
  await expect(table.text('Can’t work out exact chances')).toBeVisible();
  await table.keys('F');
  await expect(page.getByTestId('result')).toContainText('Ann wins with 1,000');
});

test('six 1s win at once, and Undo takes that back', async ({ table, page }) => {
  await begin(table, 'with=instantWin:ones');
  await table.turns(9000);
  await table.tap('111111');
  await expect(page.getByTestId('result')).toContainText('Bo wins with a perfect roll');
  await table.tap('U');
  await table.expectThrow('11111');
});

test('a challenge goes on until nobody passes the leader', async ({ table, page }) => {
  await begin(table, 'with=target:1000,ending:challenge');
  await table.turns(1000, 1050);
  await expect(table.text('Bo leads, so everyone else gets a turn')).toBeVisible();
  await table.turns('F');
  await expect(page.getByTestId('result')).toContainText('Bo wins');
});

test('a combination is confirmed, a die joins it, and the last die gets its tries', async ({
  table,
  page,
}) => {
  await begin(table, 'with=confirm:yes,extendAlike:yes,lastDieTries:2');
  await table.tap('666234 B');
  await expect(table.text('have to roll again after that combination')).toBeVisible();
  await table.tap('R 612');
  await table.link('Referee').click();
  await expect(table.text('The 6 joins those set aside')).toBeVisible();
  await expect(page.getByTestId('verdict')).toContainText('500');
  await table.backToGame();
  await table.tap('R 3');
  await expect(table.text('try 2 of 2')).toBeVisible();
  await table.tap('5 B');
  await table.expectTotals(1150, 0);
});

test('a first-throw penalty is one tap after a bare Farkle, and a streak wipes a total', async ({
  table,
}) => {
  await begin(table, 'with=blankPenalty:300,streak:2x500,streakWipes:yes');
  await table.turns(2000);
  await table.tap('F');
  await table.button('First roll? Bo pays 300').click();
  await table.expectTotals(2000, -300);
  await table.turns('F', 500, 'F');
  await table.expectTotals(0, 200);
});

test('teams and head starts come from an address, and outlast a rematch', async ({
  table,
  page,
}) => {
  await begin(table, 'players=Ann,Bo,Cy,Di&teams=2&start=0,200&with=target:1000');
  await expect(page.getByTestId('standing-name')).toHaveText(['Ann & Cy', 'Bo & Di']);
  await table.turns(500, 50);
  await table.expectUp('Cy');
  await table.turns(500, 'F');
  await expect(page.getByTestId('result')).toContainText('Ann and Cy win with 1,000');
  await table.button('Rematch').click();
  await table.expectTotals(0, 200);
  await table.menu('Players');
  await table.button('Add').click();
  await page.getByRole('dialog').getByLabel('Cy & Ann').check();
  await page.getByLabel('Name', { exact: true }).fill('Eve');
  await page.keyboard.press('Enter');
  await table.button('Remove Cy').click();
  await table.backToGame();
  await expect(page.getByTestId('standing-name')).toHaveText(['Ann & Eve', 'Bo & Di']);
});

test('in set-up they are folded away, and a bad one is explained', async ({ table, page }) => {
  await page.goto('/new?players=Ann,Bo,Cy&teams=7');
  await expect(page.getByRole('alert')).toContainText('teams=7');
  await expect(table.text('2 teams')).toBeHidden();
  await table.button('More options').click();
  await page.getByLabel('2 teams').check();
  await page.getByLabel('Head start for Bo').fill('20000');
  await table.button('Close').click();
  await table.button('Start game').click();
  await expect(table.text('has to be less than the target')).toBeVisible();
  await page.getByLabel('Head start for Bo').fill('2,000');
  await page.reload();
  await table.button('Start game').click();
  await table.expectTotals(0, 2000);
});

test('the editor explains a senseless mix at its field, and never shows NaN', async ({
  table,
  page,
}) => {
  await page.goto('/editor?rules=boxed');
  await page.getByLabel('Three pairs').fill('lots');
  await expect(page.locator('body')).not.toContainText('NaN');
  await page.getByLabel('Three pairs').fill('750');
  await expect(table.text('2 2 3 3 4 4 in one roll scores 750')).toBeVisible();
  await table.text('How the game ends').click();
  await page.getByLabel('Land exactly', { exact: true }).check();
  await page.getByLabel('Playoff', { exact: true }).check();
  await table.button('Save rules').click();
  await expect(page.getByRole('radiogroup', { name: 'Do you have to land exactly' })).toContainText(
    'there can’t be a playoff',
  );
  await page.getByLabel('Shared', { exact: true }).check();
  await table.button('Save rules').click();
  await expect(table.text('land on exactly 10,000')).toBeVisible();
});
