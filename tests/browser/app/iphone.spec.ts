import { packGame } from '$lib/formats/links/game-link';
import { simulate } from '../../unit/support/simulate';
import { start, taps, value } from '../../unit/support/table';
import { Table, expect, test } from '../support/table';

// Each test imitates what WebKit's sources and bug reports say that an iPhone does.

const asIphone = (page, standalone) =>
  page.addInitScript(
    (value) => Object.defineProperty(navigator, 'standalone', { value }),
    standalone,
  );

/** A share sheet that notes what it is given, or fails with the error named in `window.refusal`. */
const withShareSheet = (page) =>
  page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => {
      if (window.refusal) throw new DOMException('Refused', window.refusal);
      window.shared = await files[0].text();
    };
  });

test('the advice to install carries the games into an app that starts empty', async ({
  table,
  page,
  browser,
}) => {
  await asIphone(page, false);
  await table.start();
  await table.turns(500);
  await page.goto('/');
  await expect(table.text(/So export a backup first/)).toBeVisible();
  await table.link('Go to backups').click();
  const backup = await table.download('Export backup');

  const app = new Table(await browser.newPage());
  await asIphone(app.page, true);
  await app.page.goto(new URL('/', page.url()).href);
  await app.link('Played in Safari before?').click();
  await expect(app.text('are still there')).toBeVisible();
  await app.importFile(backup);
  await expect(app.text('1 game added')).toBeVisible();
  await app.link('Home').click();
  await app.link('Continue game').click();
  await app.expectTotals(500, 0);
  await app.page.close();
});

test('a home-screen app opens a link that is pasted, from any address', async ({ table, page }) => {
  await asIphone(page, true);
  await page.goto('/history');
  const paste = async (text) => {
    await page.getByLabel('Paste the link').fill(text);
    await table.button('Open link').click();
  };
  await paste('hello');
  await expect(table.text('That isn’t a link')).toBeVisible();
  await paste(
    `Our game: https://example.org/farkle/shared#${value(await packGame(taps(start(), '=500 B')))}`,
  );
  await table.button('Save and continue').click();
  await table.expectTotals(500, 0, 0);
});

test('an export leaves by the share sheet, and claims nothing that did not happen', async ({
  table,
  page,
}) => {
  await asIphone(page, true);
  await withShareSheet(page);
  await table.load(simulate());
  for (const [refusal, said] of [
    ['AbortError', 'Nothing was saved'],
    ['NotAllowedError', 'Tap the button again'],
  ]) {
    await page.evaluate((name) => (window.refusal = name), refusal);
    await table.button('Export backup').click();
    await expect(table.text(said)).toBeVisible();
    await expect(table.text('Exported')).toBeHidden();
  }
  await page.evaluate(() => (window.refusal = null));
  await table.button('Export backup').click();
  await expect(table.text('Exported 1 game')).toBeVisible();
  expect(JSON.parse(await page.evaluate(() => window.shared)).games).toHaveLength(1);
});

test.describe('once the connection to storage is dropped for good', () => {
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      for (const [prototype, name] of [
        [IDBDatabase.prototype, 'transaction'],
        [IDBFactory.prototype, 'open'],
      ]) {
        const real = prototype[name];
        prototype[name] = function (...args) {
          if (window.isDropped)
            throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
          return real.apply(this, args);
        };
      }
    }),
  );
  const drop = (page) => page.evaluate(() => (window.isDropped = true));

  test('no list looks empty, and Reload cures it', async ({ table, page }) => {
    await table.load(simulate({ until: (state) => state.round > 2 }));
    await drop(page);
    for (const link of ['Home', 'History', 'Home', 'Leaderboard']) {
      await table.link(link).click();
      await expect(page.getByRole('alert')).toContainText('Storage isn’t responding');
      await expect(table.text(/No (games|players) yet/)).toBeHidden();
    }
    await table.button('Reload').click();
    await expect(page.getByRole('link', { name: 'Bernie' }).first()).toBeVisible();
  });

  test('a game is exported by the share sheet, and comes through a reload', async ({
    table,
    page,
  }) => {
    await asIphone(page, true);
    await withShareSheet(page);
    await table.start();
    await table.saved();
    await drop(page);
    await table.turns(500);
    await table.button('Export game').click();
    await expect.poll(() => page.evaluate(() => window.shared)).toContain('"typed":500');
    await Promise.all([page.waitForEvent('load'), table.button('Reload').click()]);
    await table.expectTotals(500, 0);
    await table.saved();
  });
});

test('a wake lock that is refused before a tap is asked for again, until it is held', async ({
  table,
  page,
}) => {
  await page.addInitScript(() => {
    window.requests = 0;
    navigator.wakeLock.request = async () => {
      window.requests += 1;
      if (window.requests === 1) throw new DOMException('Needs a tap', 'NotAllowedError');
      window.lock = { released: false, release() {} };
      return window.lock;
    };
  });
  await table.start();
  await table.tap('155');
  expect(await page.evaluate(() => window.requests)).toBe(2);
  await page.evaluate(() => {
    window.lock.released = true;
    document.dispatchEvent(new Event('visibilitychange'));
  });
  expect(await page.evaluate(() => window.requests)).toBe(3);
});

test('a browser that is too old is told so, and a good link is not called damaged', async ({
  table,
  page,
}) => {
  await page.addInitScript(() => delete window.DecompressionStream);
  await page.goto(`/shared#${value(await packGame(start()))}`);
  await expect(table.text('too old for Farkle Scorekeeper')).toBeVisible();
  await expect(table.text('too old for game links')).toBeVisible();
});

test('the table display keeps clear of the notch', async ({ table, page, context }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await table.start();
  await (
    await context.newCDPSession(page)
  ).send('Emulation.setSafeAreaInsetsOverride', { insets: { left: 59, right: 59, bottom: 21 } });
  await page.goto(`/display?id=${table.id}`);
  const [lane, back] = await Promise.all([
    table.standing('Bo').boundingBox(),
    table.link('Back').boundingBox(),
  ]);
  expect([lane.x >= 59, back.x + back.width <= 844 - 59, lane.y + lane.height <= 390 - 21]).toEqual(
    [true, true, true],
  );
});

test.describe(() => {
  // The app has no Dutch, so it speaks English here.
  test.use({ locale: 'nl-NL' });

  test('a spreadsheet is separated as its reader’s Excel expects', async ({ table }) => {
    await table.start();
    await table.turns(1500);
    await table.menu('Share this game');
    expect(await table.download('Spreadsheet')).toContain('1;1500;1500;;;');
  });
});
