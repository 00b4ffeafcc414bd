import { picture, thrown } from '../../unit/camera/scenes';
import { givePhoto, photoOf } from './camera';
import { checkForUpdate, startStaticHost, untilInstalled } from '../support/static-host';
import { expect, PLAIN_HTTP, test } from '../support/table';

test.use({ ...PLAIN_HTTP, serviceWorkers: 'allow' });

const SLOW = { timeout: 20_000 };
const NO_CONNECTION = 'The camera hasn’t been downloaded, and there’s no connection';
const photo = (page) => photoOf(page, picture(thrown('152343', 1)));

async function installFrom(table, path) {
  const host = await startStaticHost('/games');
  table.home = host.url;
  await table.page.goto(host.url + path);
  await untilInstalled(table.page);
  return host;
}

test('with no connection, the camera says that it has not been downloaded', async ({
  table,
  page,
}) => {
  const host = await installFrom(table, 'referee');
  await host.stop();
  await givePhoto(page, await photo(page));
  await expect(table.text(NO_CONNECTION)).toBeVisible();

  await table.start();
  await table.button('Camera').click();
  await expect(table.text(NO_CONNECTION)).toBeVisible();
  await table.button('OK').click();
  await expect(table.text(NO_CONNECTION)).toBeHidden();
  await table.tap('15 B');
  await table.expectTotals(150, 0);

  await page.goto(`${host.url}settings`);
  await table.button('Use the camera offline').click();
  await expect(table.text('The camera didn’t download')).toBeVisible();
  await expect(table.button('Use the camera offline')).toBeEnabled();
});

test('Settings fetches the camera ahead of a trip', async ({ table, page }) => {
  const host = await installFrom(table, 'settings');
  await expect(table.text('The app works without a connection')).toBeVisible();
  await table.button('Use the camera offline').click();
  await expect(table.text('The camera works without a connection')).toBeVisible(SLOW);
  await host.stop();
  await page.reload();
  await expect(table.text('The camera works without a connection')).toBeVisible();
  await expect(table.button('Use the camera offline')).toBeHidden();

  await page.goto(`${host.url}referee`);
  await givePhoto(page, await photo(page));
  await expect(page.getByTestId('photo-faces')).toHaveText('123345', SLOW);
});

test('when an update has replaced the camera’s files, nothing blames the connection', async ({
  table,
  page,
}) => {
  const host = await installFrom(table, '');
  await table.start();
  host.publishNewVersion();
  await checkForUpdate(page);
  await table.button('Camera').click();
  await expect(table.text('The camera didn’t load. Reload')).toBeVisible();

  await page.goto(`${host.url}settings`);
  await table.button('Update now').waitFor();
  await table.button('Use the camera offline').click();
  await expect(table.text('Update the app first')).toBeVisible(SLOW);
  await Promise.all([page.waitForEvent('load'), table.button('Update now').click()]);
  await expect(table.text('The camera works without a connection')).toBeVisible(SLOW);
  await host.stop();
});

test('on plain http, Settings says why the app cannot be stored', async ({
  table,
  page,
  baseURL,
}) => {
  await page.goto(`${baseURL.replace('127.0.0.1', 'laptop.test')}/settings`);
  await expect(table.text('To work offline, it needs https')).toBeVisible();
  await expect(table.button('Use the camera offline')).toHaveCount(0);
});
