import { test } from '@playwright/test';
import { Table, expect } from '../support/table';

/** Makes any screen that shows the figure 650 throw, for as long as `window.isBroken` is set. */
function breakFigures() {
  const { get } = Object.getOwnPropertyDescriptor(Intl.NumberFormat.prototype, 'format');
  window.isBroken = true;
  Object.defineProperty(Intl.NumberFormat.prototype, 'format', {
    get() {
      const format = get.call(this);
      return (figure) => {
        if (window.isBroken && figure === 650) throw new Error('Broken on purpose');
        return format(figure);
      };
    },
  });
}

test.beforeEach(({ page }) => page.addInitScript(breakFigures));

test('a screen that throws offers a backup, another try and the way home', async ({ page }) => {
  const table = new Table(page);
  await table.start();
  await table.keys('555 B 1 B 15');
  await expect(table.text('This screen can’t be shown')).toBeVisible();
  await table.saved();
  await page.reload();
  await expect(table.text('This screen can’t be shown')).toBeVisible();
  expect(JSON.parse(await table.download('Export backup')).games[0].entries).toHaveLength(2);
  await expect(table.text('Exported 1 game')).toBeVisible();

  await page.evaluate(() => (window.isBroken = false));
  await table.button('Try again').click();
  await table.keys('B');
  await table.expectTotals(650, 100);
  await page.reload();
  await expect(table.text('This screen can’t be shown')).toBeVisible();
  await page.evaluate(() => (window.isBroken = false));
  await table.link('Home').click();
  await table.link('Continue game').click();
  await table.expectTotals(650, 100);
});
