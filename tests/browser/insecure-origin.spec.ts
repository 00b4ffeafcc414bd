import { PLAIN_HTTP, Table, expect, test } from './table';

test.use(PLAIN_HTTP);

test('on plain http a game is played, advised, saved and shared', async ({ page, baseURL }) => {
  const table = new Table(page, `${baseURL.replace('127.0.0.1', 'laptop.test')}/`);
  await table.start();
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await table.tap('15B 1');
  await expect(page.getByTestId('roll-value')).toBeVisible();
  await page.reload();
  await table.expectTotals(150, 0);
  await table.menu('Share');
  await table.button('Copy link').click();
  await expect(table.text('Copied.')).toBeVisible();
});
