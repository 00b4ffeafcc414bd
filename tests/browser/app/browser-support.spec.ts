import { simulate } from '../../unit/support/simulate';
import { asSafari, iphone, mac } from '../support/apple';
import { expect, test } from '../support/table';

for (const [device, maxTouchPoints, advice] of [
  ['a Mac', 0, /for a week. Export a backup now and then/],
  ['an iPad', 5, /Adding it to your home screen prevents that/],
]) {
  test(`Safari on ${device} gets its own advice on keeping games`, async ({ table, page }) => {
    await asSafari(page, { userAgent: mac('17.4'), maxTouchPoints });
    await table.start();
    await table.menu('Home');
    await expect(table.text(advice)).toBeVisible();
  });
}

test('an app in a Mac’s Dock downloads its backup', async ({ table, page }) => {
  await asSafari(page, { userAgent: mac('17.4'), maxTouchPoints: 0, standalone: true });
  await table.load(simulate());
  expect(JSON.parse(await table.download('Export backup')).games).toHaveLength(1);
});

for (const [browser, safari, lacks, isTooOld] of [
  ['Firefox 120', null, ':has(', true],
  ['Safari 16.4', iphone('16.4'), '&', true],
  ['Safari 16.5', iphone('16.5'), null, false],
  ['Chrome 111', null, '&', false],
]) {
  test(`${browser} is ${isTooOld ? '' : 'not '}told that it is too old`, async ({
    table,
    page,
  }) => {
    if (safari) await asSafari(page, { userAgent: safari });
    await page.addInitScript((missing) => {
      const { supports } = CSS;
      CSS.supports = (...query) => !query[0].includes(missing) && supports(...query);
    }, lacks);
    await page.goto('/');
    await expect(table.link('New game')).toBeVisible();
    await expect(table.text(/Safari 16.5 .* Firefox 121/)).toBeVisible({ visible: isTooOld });
  });
}
