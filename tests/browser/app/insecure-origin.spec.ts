import { picture, thrown } from '../../unit/camera/scenes';
import { givePhoto, photoOf } from '../camera/camera';
import { PLAIN_HTTP, Table, expect, test } from '../support/table';

test.use(PLAIN_HTTP);

test('on plain http Camera says why it cannot film, and takes a photo', async ({
  page,
  baseURL,
}) => {
  const table = new Table(page, `${baseURL.replace('127.0.0.1', 'laptop.test')}/`);
  await table.start();
  await table.button('Camera').click();
  await expect(table.text('The live camera needs an https address')).toBeVisible();
  await givePhoto(page, await photoOf(page, picture(thrown('222566', 1))));
  await expect(table.button('Bank 250')).toBeVisible({ timeout: 20_000 });
});

test('on plain http a game is played, advised, saved and shared', async ({ page, baseURL }) => {
  const table = new Table(page, `${baseURL.replace('127.0.0.1', 'laptop.test')}/`);
  await table.start();
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await table.tap('15B 1');
  await table.button('Advice').click();
  await expect(page.getByTestId('roll-value')).toBeVisible();
  await page.reload();
  await table.expectTotals(150, 0);
  await table.menu('Share this game');
  await table.button('Copy link').click();
  await expect(table.text('Copied.')).toBeVisible();
});
