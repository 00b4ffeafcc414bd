import { readFileSync } from 'node:fs';
import { encode } from 'uqr';
import { axeFindings } from '../support/axe';
import { startStaticHost, untilInstalled } from '../support/static-host';
import { expect, PLAIN_HTTP, Table, test } from '../support/table';

test.use(PLAIN_HTTP);

const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const SEND = 'Send this app to a friend';

test('Home sends the app’s own address, by QR code and share sheet', async ({ table, page }) => {
  const host = await startStaticHost('/games/farkle');
  const url = host.url.replace('127.0.0.1', 'laptop.test');
  await page.addInitScript(() => (navigator.share = async (data) => (window.shared = data)));
  await page.goto(`${url}?from=somewhere#private`);
  await table.button(SEND).click();
  await expect(page.getByLabel('The link', { exact: true })).toHaveValue(url);
  const drawn = await page.getByRole('img', { name: 'QR code' }).locator('path').getAttribute('d');
  const { data } = encode(url, { border: 3, ecc: 'M' });
  const dark = data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? `M${x} ${y}` : [])));
  expect(drawn.match(/M\d+ \d+/g)).toEqual(dark);
  expect(await axeFindings(page)).toEqual([]);
  await table.button('Send link').click();
  expect(await page.evaluate(() => window.shared)).toMatchObject({
    url,
    title: 'Farkle Scorekeeper',
  });
  await host.stop();
});

test('an address that only this computer can open is not offered', async ({ table, page }) => {
  await page.goto('/');
  await expect(table.link('New game')).toBeVisible();
  await expect(table.button(SEND)).toHaveCount(0);
});

test.describe('where the browser offers to install the app', () => {
  // As Chromium may, this makes the offer before the app's code has loaded.
  test.beforeEach(({ page }) =>
    page.addInitScript(() =>
      addEventListener('DOMContentLoaded', () => {
        const offer = new Event('beforeinstallprompt', { cancelable: true });
        offer.prompt = async () => (window.prompts += 1);
        window.prompts = 0;
        window.showsOwnBar = dispatchEvent(offer);
      }),
    ),
  );

  async function expectOffer(table, visible) {
    await table.menu('Home');
    await expect(table.link('Play again')).toBeVisible();
    await expect(table.button('Install')).toBeVisible({ visible });
  }

  test('it is passed on after a finished game, and never during one', async ({ table, page }) => {
    await table.start('boxed');
    expect(await page.evaluate(() => window.showsOwnBar)).toBe(false);
    await expectOffer(table, false);
    await table.link('Continue game').click();
    await table.turns(10_000, 'F');
    await expectOffer(table, true);

    await table.start('boxed');
    await expectOffer(table, false);
    await table.link('Continue game').click();
    await table.turns(10_000, 'F');
    await expectOffer(table, true);
    await table.button('Install').click();
    expect(await page.evaluate(() => window.prompts)).toBe(1);
    await expect(table.button('Install')).toBeHidden();
  });

  test('a no is remembered', async ({ table, page }) => {
    await table.start('boxed');
    await table.turns(10_000, 'F');
    await expectOffer(table, true);
    await table.button('No thanks').click();
    await page.reload();
    await expect(table.link('Play again')).toBeVisible();
    await expect(table.button('Install')).toBeHidden();
    expect(await page.evaluate(() => window.prompts)).toBe(0);
  });
});

test('the manifest’s pictures have the sizes that it says, and its shortcuts open', async ({
  page,
  request,
}) => {
  const { icons, screenshots, shortcuts } = await (await request.get('/manifest.json')).json();
  expect(new Set(screenshots.map((each) => each.form_factor))).toEqual(new Set(['narrow', 'wide']));
  for (const { src, sizes } of [
    ...icons,
    ...screenshots,
    ...shortcuts.flatMap((each) => each.icons),
  ]) {
    const png = await (await request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, src).toBe(sizes);
  }
  for (const { name, url } of shortcuts) {
    await page.goto(url);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
  }
});

test('a link has a title and a description for an app that runs no script', async ({ request }) => {
  for (const [path, title] of [
    ['/', 'Farkle Scorekeeper'],
    ['/new', 'Farkle Scorekeeper'],
    ['/join', 'Follow our game of Farkle'],
    ['/shared/', 'A game of Farkle'],
    ['/rules', 'How we play Farkle'],
  ]) {
    const html = await (await request.get(path)).text();
    expect(html).toContain(`<meta property="og:title" content="${title}"`);
    expect(html).toMatch(/<meta property="og:description" content="[A-Z][^"]{30,}"/);
  }
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('Settings links to the notices of what is bundled, offline too', async ({
    page,
    context,
  }) => {
    const host = await startStaticHost('/games');
    await page.goto(`${host.url}settings`);
    await untilInstalled(page);
    await host.stop();
    const [opened] = await Promise.all([
      context.waitForEvent('page'),
      new Table(page).link('Licenses').click(),
    ]);
    const notices = await opened.locator('pre').innerText();

    expect(notices).toContain(readFileSync('LICENSE', 'utf8').trim());
    // TensorFlow is only in a worker, and mqtt-packet only inside another library's own bundle.
    for (const name of ['dexie', '@tensorflow/tfjs-core', 'svelte', 'mqtt'])
      expect(notices).toContain(`\n${name} ${devDependencies[name]} (`);
    expect(notices).toContain('\nmqtt-packet, inside mqtt (MIT)');
    expect(notices).toContain('© 2019 Nell Byler');
    expect(notices).toContain('Apache License');
    expect(notices).not.toMatch(/^(aedes|vite|eslint|typescript) \d/m);
  });
});
