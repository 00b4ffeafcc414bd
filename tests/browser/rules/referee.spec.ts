import { expect, test } from '../support/table';

test(
  'gives a verdict, every keep, and the other rule sets that differ',
  { tag: '@main' },
  async ({ table, page }) => {
    await page.goto('/referee?rules=farkel&dice=222566');
    await expect(page.getByTestId('verdict')).toHaveText('250 points: three 2s + a single 5');
    await expect(table.button('Keep ')).toHaveCount(3);
    await table.text('Other tables').click();
    await expect(
      table.text(
        'the same under Joey & Bernie’s rules, Boxed Farkle, Zilch, Tavern dice, Ten rounds, and Zehntausend',
      ),
    ).toBeVisible();
    await page.getByLabel('Dice rolled').fill('2-2, 3 3-4 4');
    await expect(page.getByTestId('verdict')).toContainText('500 points: three pairs');
    await expect(page.getByText(/Joey & Bernie’s rules\s*1,500 points/)).toBeVisible();

    await expect(page).toHaveURL(/rules=farkel&dice=223344$/);
    await page.getByLabel('Rules', { exact: true }).selectOption({ label: 'Tavern dice' });
    await expect(page.getByTestId('verdict')).toHaveText('Farkle: nothing scores');
  },
);

test('shows a reading, and why a claim fails', async ({ table, page }) => {
  await page.goto('/referee?dice=111146');
  await expect(table.button('Keep 1 1 1 1, 1,100')).toContainText(
    'three 1s (1,000) + a single 1 (100)',
  );
  await expect(table.text(/Tables differ on this.*this roll is 1,000/)).toBeVisible();
  await table.button('Keep 1 1 1, ').click();
  await table.text('Can I keep these?').click();
  await table.button('Rolled 4').click();
  await expect(table.text('Not allowed. The 4 doesn’t score.')).toBeVisible();
  await page.getByLabel('Dice you want to keep').fill('5');
  await expect(table.text('doesn’t have this die: 5')).toBeVisible();
});

test('names the cause of dice that cannot be read', async ({ table, page }) => {
  await page.goto('/referee?dice=127');
  await expect(table.text('There’s no “7” on a die')).toBeVisible();
  await page.getByLabel('Dice rolled').fill('1234561');
  await expect(table.text('That’s 7 dice')).toBeVisible();
  await expect(page.getByTestId('verdict')).toBeHidden();
});

test('is one tap from a game, and leaves it undisturbed', async ({ table, page }) => {
  await table.start('boxed');
  await table.tap('1112');
  await table.link('Referee').click();
  await expect(page.getByTestId('verdict')).toHaveText('This roll scores 300');
  await table.keys('5');
  await expect(page).toHaveURL(/dice=5&/);
  await table.backToGame();
  await table.expectThrow('1112');
});

test('calls hot dice when the game does', async ({ table, page }) => {
  await table.start();
  for (const [entered, verdict] of [
    ['111', 'This roll scores 1,000'],
    ['R 155', 'This roll scores 200. Hot dice!'],
  ]) {
    await table.tap(entered);
    await table.link('Referee').click();
    await expect(page.getByTestId('verdict')).toHaveText(verdict);
    await table.backToGame();
  }
});

test('knows of a free throw, of tries left and of dice not entered', async ({ table, page }) => {
  await page.goto('/new?players=Ann,Bo&with=lastDieTries:3');
  await table.button('Start game').click();
  for (const [entered, verdict] of [
    ['223', 'Nothing to keep so far'],
    ['344 223466', 'No score, but it was a free roll, so nothing is lost'],
    ['111552 3', 'Missed: the last die gets another try'],
    ['46', 'Farkle: nothing scores'],
  ]) {
    await table.tap(entered);
    await table.link('Referee').click();
    await expect(page).toHaveURL(/referee/);
    await page.reload();
    await expect(page.getByTestId('verdict')).toHaveText(verdict);
    await table.backToGame();
  }
  await page.goto('/referee?dice=223466&hot=yes');
  await page.getByLabel('This was the free roll').uncheck();
  await expect(page.getByTestId('verdict')).toHaveText('Farkle: nothing scores');
  await expect(page).toHaveURL(/dice=223466$/);
});

test('judges new dice by the turn of whoever is up, after a reload too', async ({
  table,
  page,
}) => {
  await page.goto('/new?rules=farkel&players=Ann,Ben&with=exactFinish:yes');
  await table.button('Start game').click();
  await table.turns(9800, 'F');
  await table.tap('444236');
  await table.link('Referee').click();
  const needed = page.getByLabel('Points you still need');
  await expect(page.getByTestId('verdict')).toContainText('Bust');
  await expect(table.text('would score, but they take you past the target')).toBeVisible();
  await table.button('Ask about other dice').click();
  await expect(page).not.toHaveURL(/dice=/);
  await page.reload();
  await table.tap('444');
  await expect(page.getByTestId('verdict')).toContainText('400 points');
  await expect(needed).toHaveValue('10000');
  await needed.fill('300');
  await expect(page.getByTestId('verdict')).toContainText('Bust');
});

test(
  'sees the whole turn, and says why a later 4 does not join',
  { tag: '@main' },
  async ({ table, page }) => {
    const verdict = page.getByTestId('verdict');
    await table.start('joey-bernie');
    await table.tap('444236 146');
    await table.link('Referee').click();
    await expect(verdict).toHaveText('This roll scores 100');
    await expect(table.text('The 4 doesn’t make four of a kind, because dice from')).toBeVisible();
    await expect(page.getByRole('list', { name: 'roll by roll' }).getByRole('listitem')).toHaveText(
      ['First roll: three 4s 400', 'Second roll: a single 1 100', 'This turn 500'],
    );
    await expect(table.text('Some let a later die join, for 1,100 in all')).toBeVisible();
    await table.button('First roll').click();
    await expect(verdict).toHaveText('This roll scores 400');

    await table.button('Ask about other dice').click();
    await table.tap('4444');
    await expect(verdict).toHaveText('1,000 points: four 4s');
    await expect(table.text('We’re taking these 4 dice as one roll')).toBeVisible();
    await table.tap('23 5');
    await expect(verdict).toHaveText('50 points: a single 5');
  },
);
