import { checkForUpdate, startStaticHost, untilInstalled } from '../support/static-host';
import { Table, expect, test } from '../support/table';

test.use({ serviceWorkers: 'allow' });

const firstResource = (page) =>
  page.evaluate(() => performance.getEntriesByType('resource')[0].name);

for (const base of ['', '/games/farkle']) {
  test(
    `after one visit to ${base}/ every screen works offline`,
    { tag: base ? '@main' : [] },
    async ({ page }) => {
      const host = await startStaticHost(base);
      await page.goto(host.url);
      await untilInstalled(page);
      await host.stop();

      const table = new Table(page, host.url);
      await table.start();
      await table.tap('123466 B');
      await page.reload();
      await table.tap('1');
      await table.button('Advice').click();
      await expect(page.getByTestId('roll-value')).toBeVisible();
      await table.tap('U');
      const typefaces = await page.evaluate(() =>
        document.fonts.load('1em "Figtree Variable"', 'Ał'),
      );
      expect(typefaces).toHaveLength(2);
      const { id } = table;
      for (const [path, text] of [
        [`sheet?id=${id}`, 'Bo to play'],
        [`table?id=${id}`, 'End the game'],
        [`review?id=${id}`, 'Luck and choices'],
        [`share?id=${id}`, 'Copy link'],
        [`display?id=${id}`, 'Ann banked 100'],
        ['referee?dice=15', '150 points'],
        ['rules', 'Farkle chance'],
        ['editor', 'Save rules'],
        ['history', 'Unfinished, round 1'],
        ['players', 'All the figures'],
        ['move', 'Import backup'],
        ['settings', 'Large text'],
        ['join', 'Join a game'],
        ['shared#1.99.cut', 'cut off'],
        ['no/such/page', 'There’s no page'],
        ['', 'Continue game'],
      ]) {
        await page.goto(host.url + path);
        await expect(table.text(text)).toBeVisible();
      }
    },
  );
}

test('the code for sharing is stored with the rest, and the camera’s is not', async ({ page }) => {
  await page.goto('/');
  await untilInstalled(page);
  const stored = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => url);
  });
  expect(stored).toContainEqual(expect.stringContaining('/mqtt.'));
  expect(stored.filter((url) => /camera|wasm|\.bin/.test(url))).toEqual([]);
});

test('screens work offline from a host that redirects every page to a folder', async ({ page }) => {
  const host = await startStaticHost('/farkle', { prefersFolders: true });
  await page.goto(host.url);
  await untilInstalled(page);
  await host.stop();
  const table = new Table(page, host.url);
  await table.start();
  await table.tap('15 B');
  await page.reload();
  await table.expectTotals(150, 0);
});

test(
  'an update waits, never interrupts a game, and keeps it',
  { tag: '@main' },
  async ({ page }) => {
    const host = await startStaticHost();
    const table = new Table(page, host.url);
    await table.start();
    await untilInstalled(page);
    await table.tap('15');
    host.publishNewVersion();
    await checkForUpdate(page);
    await table.button('Menu').click();
    await expect(table.button('Update to the new version')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(table.text('A new version is ready')).toBeHidden();
    await table.tap('B');

    await table.menu('Home');
    await Promise.all([page.waitForEvent('load'), table.button('Update now').click()]);
    await table.link('Continue game').click();
    await table.expectTotals(150, 0);
    expect(await firstResource(page)).toContain('/next/');
    await page.reload();
    await table.expectTotals(150, 0);
    expect(await firstResource(page)).toContain('/next/');
    await host.stop();
  },
);

test('an update does not wait for a request that hangs', async ({ page }) => {
  const host = await startStaticHost();
  const table = new Table(page, host.url);
  await page.goto(host.url);
  await untilInstalled(page);
  await page.evaluate(() => void fetch('/unanswered'));
  host.publishNewVersion();
  await checkForUpdate(page);

  await Promise.all([page.waitForEvent('load'), table.button('Update now').click()]);
  expect(await firstResource(page)).toContain('/next/');
  await host.stop();
  await table.start();
  await table.tap('15 B');
  await table.expectTotals(150, 0);
});

test('updates follow one another, and leaving the app clears the old files', async ({ page }) => {
  const host = await startStaticHost('/farkle');
  const table = new Table(page, host.url);
  await page.goto(host.url);
  await untilInstalled(page);
  for (const folder of ['/next/', '/next/next/']) {
    host.publishNewVersion();
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await Promise.all([page.waitForEvent('load'), table.button('Update now').click()]);
    expect(await firstResource(page)).toContain(folder);
  }

  await page.goto(new URL('/elsewhere', host.url).href);
  const workers = () =>
    page.evaluate(async () => {
      const { waiting, active } = await navigator.serviceWorker.getRegistration('/farkle/');
      return [waiting?.state, active.state];
    });
  await expect.poll(workers).toEqual([undefined, 'activated']);
  await host.stop();
  await page.goto(host.url);
  expect(await firstResource(page)).toContain('/next/next/');
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
});

test('people are told once that their games are at risk', async ({ table, page }) => {
  await table.start();
  await page.goto('/');
  await expect(table.text('Keep your games safe')).toBeVisible();
  await page.reload();
  await expect(table.link('Continue game')).toBeVisible();
  await expect(table.text('Keep your games safe')).toBeHidden();
});
