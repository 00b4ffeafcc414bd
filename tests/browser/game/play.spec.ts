import { expect, test } from '../support/table';

test.describe('a whole game', () => {
  test(
    'under Joey & Bernie, from the home screen to a rematch',
    { tag: '@main' },
    async ({ table, page }) => {
      await page.goto('/');
      await table.link('New game').click();
      await page.getByLabel('Player 1', { exact: true }).first().fill('Ann');
      await page.getByRole('textbox', { name: 'Player 2' }).fill('Bo');
      await table.button('Start game').click();

      await table.tap('222566 14 B');
      await expect(table.text('You need 500 to get on the board: 150 more')).toBeVisible();
      await table.tap('2');
      await expect(table.text('Nothing scores yet')).toBeHidden();
      await expect(table.text('Farkle! Lost 350')).toBeVisible();
      await table.tap('111234 B');
      await table.expectTotals(0, 1000);
      await expect(table.standing('Ann')).toContainText('needs 500 to start');

      await table.tap('223466 123456');
      await expect(table.text('Hot dice! Roll all 6 for free')).toBeVisible();
      await table.tap('223466');
      await expect(table.text('No score, but your 1,500 is safe')).toBeVisible();
      await table.tap('B');
      await expect(table.button('Farkle')).toContainText('costs 1,000');
      await table.tap('F');
      await expect(table.text('Farkle! Penalty -1,000')).toBeVisible();
      await table.expectTotals(-1000, 2500);

      await table.tap('666666 555555 222333 B');
      await expect(page.getByRole('heading', { name: 'Final round' })).toBeVisible();
      await expect(table.text('Bo has 11,000. One last turn!')).toBeVisible();
      await expect(table.standing('Bo')).toContainText('done');
      await expect(table.standing('Ann')).toContainText('needs 12,050');
      await expect(page.getByTestId('turn-need')).toHaveText('12,050');
      await table.tap('111234');
      await expect(page.getByTestId('turn-need')).toHaveText('11,050');
      await expect(table.standing('Ann')).toContainText('needs 11,050');
      await expect(table.button('Bank')).toContainText('not enough to win');
      await table.tap('234');
      await expect(page.getByTestId('result')).toHaveText('Bo wins with 11,000');
      await expect(page.getByTestId('result')).toBeFocused();

      await table.button('Rematch').click();
      await table.expectUp('Bo');
      await table.expectTotals(0, 0);
    },
  );

  test(
    'under Official Farkel, by keyboard alone, to a shared win',
    { tag: '@main' },
    async ({ table, page }) => {
      await page.goto('/new?rules=farkel');
      await expect(table.button('Start game')).toBeVisible();
      for (const key of ['Tab', 'Tab', 'A', 'Enter', 'B', 'Enter', 'Enter'])
        await page.keyboard.press(key);
      // These keys come while the play screen is still loading.
      await table.keys('223344 b 523466 B p9500');
      await page.keyboard.press('Enter');
      await table.expectTotals(10_000, 50);
      await table.keys('P9950B');
      await table.expectUp('A');
      await table.keys('f');
      await expect(page.getByTestId('result')).toHaveText('A and B share the win with 10,000');
      await table.keys('U');
      await table.expectUp('A');
    },
  );
});

test(
  'a turn takes 9, 7 or 3 taps, and the points pad stays open',
  { tag: '@main' },
  async ({ table }) => {
    await table.start('farkel', 'Ann,Bo,Cy,Di');
    await table.tap('222566 14 B');
    await table.tap('2225 R 1 B');
    await table.tap('P');
    for (let turn = 0; turn < 2; turn++) {
      for (const name of ['3', '50'])
        await table.page.getByRole('button', { name, exact: true }).click();
      await table.tap('B');
    }
    await table.expectTotals(350, 350, 350, 350);
  },
);

test('keeps are offered highest first, and an illegal choice names its die', async ({ table }) => {
  await table.start();
  await table.tap('652262');
  await expect(table.button('Keep ')).toHaveText([/250/, /200/, /50/]);
  await table.button('Keep 2 2 2 5, 250 points').click();
  await expect(table.button('Keep 2 2 2 5')).toHaveAttribute('aria-pressed', 'true');
  await table.button('Rolled 6').first().click();
  await table.tap('B');
  await expect(table.text('The 6 doesn’t score')).toBeVisible();
  await table.expectTotals(0, 0);
  await table.button('Keep 2 2 2, 200').click();
  await table.tap('B');
  await table.expectTotals(200, 0);
});

for (const [points, reason] of [
  ['525', '525 isn’t a multiple of 50'],
  ['450', 'You need 500 to get on the board: 50 more'],
  ['100050', 'over the limit of 100,000'],
]) {
  test(`a typed ${points} is refused`, async ({ table }) => {
    await table.start('joey-bernie');
    await table.turns(points);
    await expect(table.text(reason)).toBeVisible();
    await table.expectUp('Ann');
  });
}

test('undo steps back a tap at a time, into earlier turns', { tag: '@main' }, async ({ table }) => {
  await table.start();
  await table.tap('15 B 1 UU');
  await table.expectUp('Ann');
  await table.expectThrow('15');
  await table.tap('UUU');
  await expect(table.text('Nothing to undo')).toBeVisible();
});

test('digits after P are points, however the pad stood', async ({ table }) => {
  await table.start();
  await table.keys('P600B U P900B');
  await table.tap('P');
  await table.keys('P350B');
  await table.expectTotals(900, 350);
});

test('focus returns to Menu from a dialog that the menu opened', async ({ table, page }) => {
  await table.start();
  await table.button('Menu').press('Enter');
  await table.button('Help').press('Enter');
  await expect(table.text('Three ways')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(table.button('Menu')).toBeFocused();
});

test('keys can be turned off from the help', async ({ table, page }) => {
  await table.start();
  await table.keys('?');
  await page.getByRole('radio', { name: 'Off' }).check();
  await page.keyboard.press('Escape');
  await table.keys('F');
  await table.tap('1');
  await table.expectUp('Ann');
});

test('the screen stays awake, and a farkle and hot dice vibrate', async ({ table, page }) => {
  await page.addInitScript(() => {
    window.calls = [];
    navigator.vibrate = (pattern) => window.calls.push(`buzz ${pattern.length}`);
    navigator.wakeLock.request = async () => (window.calls.push('awake'), { release() {} });
    navigator.storage.persist = async () => window.calls.push('persist');
  });
  await table.start();
  await table.tap('F 123456');

  expect(await page.evaluate(() => window.calls)).toEqual(['persist', 'awake', 'buzz 1', 'buzz 5']);
});

test('an unknown game or page gets a way out', async ({ table, page }) => {
  await page.goto('/game?id=nothing');
  await expect(table.text('That game isn’t on this device')).toBeVisible();
  await page.goto('/no/such/page');
  await table.link('New game').click();
  await expect(table.button('Start game')).toBeVisible();
});
