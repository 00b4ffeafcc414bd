// Hosts serve a page under other names than the router's, and one build must suit them all.
import { startStaticHost } from '../support/static-host';
import { expect, test } from '../support/table';

for (const [served, proper, control] of [
  ['index.html', '', 'New game'],
  ['new.html?players=Ann,Bo', 'new?players=Ann,Bo', 'Start game'],
  ['new/?players=Ann,Bo', 'new?players=Ann,Bo', 'Start game'],
  ['event/new/', 'event/new', 'Start event'],
]) {
  test(`/${served} opens at its proper address, with its styles`, async ({ table, page }) => {
    const host = await startStaticHost('/games/farkle');
    await page.goto(host.url + served);
    await expect(table.button(control).or(table.link(control))).toBeVisible();
    await expect(page).toHaveURL(host.url + proper);
    await expect(page.locator('body')).toHaveCSS('margin-top', '0px');
    await host.stop();
  });
}
