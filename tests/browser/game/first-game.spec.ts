import { simulate } from '../../unit/support/simulate';
import { expect, test } from '../support/table';
import { misfits } from '../support/text-faults';

const FAMILY = 'Michael,Michelle,Danielle,Grandpa Joe';
const loud = (page) => page.locator('main .primary');

test('a first game shows each fact once, and advice only when asked', async ({ table, page }) => {
  await table.start('boxed', FAMILY);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Round 1');
  await expect(table.button('Camera')).toHaveText('Camera');
  await table.turns(700, 'F', 500, 'F');
  await table.tap('155234');
  await expect(table.text('100 + 50 + 50 · 3 dice left')).toBeVisible();
  await expect(table.button('Roll on')).toHaveText('Roll on');
  await expect(page.getByTestId('roll-value')).toBeHidden();
  await table.button('Advice').click();
  await expect(page.getByTestId('roll-value')).toBeVisible({ timeout: 20_000 });
  await table.tap('UUUUUU 111123 B');
  await expect(table.text('700 + 1,000 = 1,700')).toBeVisible();
  await expect(table.standing('Michael')).toContainText('+1,000');
  await expect(table.standing('Michelle')).toContainText('Last turn: farkle');
});

test('the prompt teaches the quick way at once, and a first game tells of points', async ({
  table,
}) => {
  for (const isFirstGame of [true, false]) {
    await table.start('farkel', FAMILY);
    await expect(table.text('Tap your roll, or just the dice that score')).toBeVisible();
    await table.tap('1B 1B 1B');
    await table.expectUp('Grandpa Joe');
    await expect(table.text('Quickest: tap Points')).toBeVisible({ visible: isFirstGame });
  }
});

test('with advice on, the advised tap is the loud one', async ({ table, page }) => {
  const solved = { timeout: 20_000 };
  await table.start('boxed', 'Ann,Bo', 'on');
  await table.turns(500, 500);
  await table.tap('123346');
  await expect(loud(page)).toHaveText('Roll on', solved);
  await table.tap('UUUUUU 115234');
  await expect(loud(page)).toHaveAccessibleName(/^Follow advice/, solved);
  await table.tap('UUUUUU 666553');
  await expect(loud(page)).toHaveText(/^Bank 700\s*makes 1,200/, solved);
});

test('where there is no choice, the advice says so and gives no figure', async ({
  table,
  page,
}) => {
  await table.start('joey-bernie', 'Ann,Bo', 'on');
  await table.turns('F', 'F', 'F', 'F');
  await expect(table.button('Advice')).toContainText('have to roll. A farkle now costs 1,000', {
    timeout: 20_000,
  });
  await expect(page.getByTestId('roll-value')).toBeHidden();
});

test('in the lesson, the loud button is the one that it asks for', async ({ table, page }) => {
  await page.goto('/learn');
  await table.tap('222');
  await expect(loud(page)).toHaveCount(0);
  await table.tap('566');
  await expect(loud(page)).toHaveText('Roll on');
});

test('a screen reader hears the total, a whole roll, advice and what was undone', async ({
  table,
  page,
}) => {
  const heard = (text) => expect(page.getByRole('status').filter({ hasText: text })).toHaveCount(1);
  await table.start('boxed');
  await table.keys('155234');
  await heard('That’s the whole roll. 200 this turn. Needs 300 more.');
  await table.button('Advice').click();
  await expect(table.button('Follow advice')).toBeVisible({ timeout: 20_000 });
  await heard('Keep 1, roll on');
  await table.keys('U');
  await heard('Took back 4. 200 this turn.');
  await table.keys('P300R250');
  await heard('550 this turn.');
  await table.keys('BU');
  await heard('Took back the bank. 550 this turn.');
});

test.describe('for poor sight', () => {
  test.use({ viewport: { width: 390, height: 844 } });
  const STEPS = ['444526 13 B', '155234', '234', '152346 R 1', 'F P10000', 'B 111234'];

  function smallestText() {
    const shown = [...document.querySelectorAll('main *')].filter(
      (element) =>
        !element.closest('.spoken') &&
        element.checkVisibility({ visibilityProperty: true }) &&
        [...element.childNodes].some((node) => node instanceof Text && node.data.trim()),
    );
    return Math.min(...shown.map((element) => parseFloat(getComputedStyle(element).fontSize)));
  }

  test('Large text has nothing under 18 px, and four players in view', async ({ table, page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await table.start('joey-bernie', FAMILY);
    await table.settings();
    await page.getByLabel('Large text').check();
    await page.reload();
    await table.expectUp('Michael');
    for (const keys of STEPS) {
      await table.keys(keys);
      expect(await page.evaluate(smallestText), keys).toBeGreaterThanOrEqual(18);
      expect(await page.evaluate(misfits), keys).toEqual([]);
      for (const standing of await page.getByTestId('standing').all())
        await expect(standing).toBeInViewport({ ratio: 0.99 });
    }
  });

  test('at the browser’s 200% captions grow too, and none spills', async ({ table, page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const session = await page.context().newCDPSession(page);
    await session.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
    await table.start('joey-bernie', FAMILY);
    for (const keys of STEPS) {
      await table.keys(keys);
      expect(await page.evaluate(smallestText), keys).toBeGreaterThanOrEqual(17);
      expect(await page.evaluate(misfits), keys).toEqual([]);
    }
  });
});

test('a list of players that must scroll says so', async ({ table }) => {
  const names = Array.from({ length: 20 }, (_, seat) => `Guest ${seat + 1}`);
  await table.open(simulate({ seed: 3, names, until: (state) => state.round > 1 }));
  await expect(table.text('Scroll to see all 20')).toBeVisible();
});
