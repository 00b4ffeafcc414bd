import { expect, test } from '../support/table';

const row = (page, name) => page.getByRole('dialog').getByRole('row', { name });

test('a cell shows its throws, and the farkles behind a penalty', async ({ table, page }) => {
  await table.start('joey-bernie');
  await table.keys('F 111523 16B F P400B F');
  await table.link('Scoresheet').click();
  await table.button('Round 1, Bo banked 1,150').click();
  await expect(page.getByRole('list', { name: 'Rolls' }).getByRole('listitem')).toHaveText([
    /three 1s \(1,000\) \+ a single 5 \(50\).*6 dice · \d+:\d\d/s,
    /a single 1 \(100\).*2 dice/s,
  ]);
  await table.button('Close').click();
  await expect(table.button('Round 1, Bo')).toBeFocused();
  await table.button('Round 3, Ann').click();
  await expect(table.text('The farkles in rounds 1, 2, and 3 made three in a row')).toBeVisible();
});

test(
  'a correction is previewed, spares the turn in progress, and can be reversed',
  { tag: '@main' },
  async ({ table, page }) => {
    await table.start('joey-bernie');
    await table.turns(500, 600, 400);
    await table.tap('15');
    await table.link('Scoresheet').click();
    await table.button('Round 1, Ann').click();
    await table.fixByDice();
    await table.tap('223466');
    await expect(row(page, 'Ann: total')).toHaveText(/900\s*0/);
    await expect(row(page, 'Ann: on the board')).toHaveText(/yes\s*not yet/);
    await table.button('Apply correction').click();
    await expect(table.button('Round 1, Ann farkled, total 0, corrected')).toBeVisible();
    await expect(table.button('Round 2, Ann')).toContainText('void');
    await expect(table.text(/Before: banked 500\s*After: farkled/)).toBeVisible();
    await table.backToGame();
    await table.expectTotals(0, 600);
    await table.expectThrow('15');

    await table.link('Scoresheet').click();
    await table.button('Reverse: Ann’s turn in round 1 corrected').click();
    await table.button('Apply reversal').click();
    await expect(table.text('Reversed: Ann’s turn in round 1 corrected')).toBeVisible();
    await table.backToGame();
    await table.expectTotals(900, 600);
  },
);

test('a correction in points reopens a finished game', async ({ table, page }) => {
  await table.start('boxed');
  await table.turns(10_000, 500);
  await table.link('Scoresheet').click();
  await table.button('Round 1, Ann').click();
  await table.button('Fix this score').click();
  await table.keys('1000B');
  await expect(row(page, 'Result')).toHaveText(/Ann wins with 10,000\s*the game goes on/);
  await table.button('Apply correction').click();
  await table.backToGame();
  await table.expectUp('Ann');
});

test('a turn that was taken back stays visible, and can be put back', async ({ table }) => {
  await table.start();
  await table.keys('15B UUU 5B');
  await table.link('Scoresheet').click();
  await table.button('Round 1, Ann banked 50, total 50, after an undo').click();
  await table.page.getByRole('dialog').getByRole('button', { name: 'Reverse' }).click();
  await table.button('Apply reversal').click();
  await expect(table.button('Round 1, Ann banked 150')).toBeVisible();
});

test(
  'a ruling needs a note, and can start the final round',
  { tag: '@main' },
  async ({ table, page }) => {
    await table.start('boxed', 'Ann,Bo,Cy');
    await table.link('Scoresheet').click();
    await table.button('Add or take off points').click();
    await page.getByRole('radio', { name: 'Bo' }).check();
    await page.getByRole('textbox', { name: 'Points' }).fill('10,000');
    await table.button('See what changes').click();
    await expect(page.getByLabel('Note')).toHaveAccessibleDescription('Add a note to say why');
    await page.getByLabel('Note').fill('Carried over from paper');
    await table.button('See what changes').click();
    await expect(row(page, 'Final round')).toContainText('Bo reached 10,000');
    await table.button('Apply ruling').click();
    await expect(table.text('Ruling: +10,000 for Bo, “Carried over from paper”')).toBeVisible();
    await table.backToGame();
    await table.expectTotals(10_000, 0, 0);
    await table.tap('U');
    await expect(table.text('Undone: a ruling')).toBeVisible();
  },
);

test('a table renames, joins, leaves, reseats, skips and ends', async ({ table, page }) => {
  await table.start('farkel', 'Ann,Bo,Cy');
  await table.turns(500);
  await table.menu('Players and seats');
  await table.button('Rename Ann').click();
  await page.getByLabel('New name').fill('Annie');
  await table.button('Save name').click();
  await table.button('Add a player').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('bo');
  await table.button('Join the game').click();
  await expect(table.text('The name Bo is already taken')).toBeVisible();
  await page.getByRole('textbox', { name: 'Name' }).fill('Di');
  await table.button('Join the game').click();
  await table.button('Leave: Cy').click();
  await table.button('Change seats').click();
  await table.button('Move Di up').click();
  await table.button('Save seats').click();
  await table.button('Skip Bo’s turn').click();
  await table.expectUp('Di');
  await expect(page.getByTestId('standing-name')).toHaveText(['Annie', 'Bo', 'Di', 'Cy']);
  await expect(table.standing('Cy')).toContainText('left');

  await table.menu('Players and seats');
  await table.button('Return: Cy').click();
  await table.button('End the game').click();
  await table.button('End now').click();
  await expect(page.getByTestId('result')).toHaveText('Annie wins with 500');
});

test('a departure that would end the game shows the result first', async ({ table, page }) => {
  await table.start('boxed', 'Ann,Bo,Cy');
  await table.turns(10_000, 'F');
  await table.menu('Players and seats');
  await table.button('Leave: Cy').click();
  await expect(row(page, 'Result')).toContainText('Ann wins with 10,000');
  await table.button('Yes, end it').click();
  await expect(page.getByTestId('result')).toBeVisible();
});

test('a turn is corrected to a skip', async ({ table }) => {
  await table.start();
  await table.turns(500);
  await table.link('Scoresheet').click();
  await table.button('Round 1, Ann').click();
  await table.button('Fix this score').click();
  await table.button('Mark it as skipped').click();
  await expect(table.button('Round 1, Ann was skipped')).toBeVisible();
});

test('taking out a team member in mid-turn asks before it hands over their dice', async ({
  table,
  page,
}) => {
  await page.goto('/new?players=Ann,Bo,Cy,Di&teams=2');
  await table.button('Start game').click();
  await table.tap('15');
  await table.menu('Players and seats');
  await table.button('Remove Ann').click();
  await expect(table.text('Cy would continue with those dice')).toBeVisible();
  await table.button('Hand the dice over').click();
  await table.backToGame();
  await table.expectUp('Cy');
  await table.expectThrow('15');
});

test(
  'a score is fixed in five taps from the play screen',
  { tag: '@main' },
  async ({ table, page }) => {
    await table.start('joey-bernie');
    await table.turns(500, 600, 400);
    await table.tap('15');
    await table.standing('Ann').click();
    await table.button('Round 1').click();
    for (const name of ['5', '50']) await page.getByRole('button', { name, exact: true }).click();
    await expect(table.text('Total 900 becomes 950')).toBeVisible();
    await table.button('Save 550').click();
    await expect(page.getByRole('dialog')).toBeHidden();
    await table.expectTotals(950, 600);
    await table.expectThrow('15');
  },
);

test('a fix says why it is refused, and shows a penalty before it moves one', async ({
  table,
  page,
}) => {
  await table.start('joey-bernie');
  await table.turns('F', 500, 'F', 500, 500);
  await table.standing('Ann').click();
  await table.button('Round 3').click();
  await table.keys('525B');
  await expect(table.text('525 isn’t a multiple of 50')).toBeVisible();
  await table.button('It was a farkle').click();
  await expect(row(page, 'Ann: total')).toHaveText(/500\s*-1,000/);
  await table.button('Apply correction').click();
  await table.expectTotals(-1000, 1000);
});
