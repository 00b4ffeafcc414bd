import { Table, expect, test } from '../support/table';

/** Makes every write throw this error, or work again. */
const failWrites = (page, name) =>
  page.evaluate((name) => {
    const store = IDBObjectStore.prototype;
    window.realPut ??= store.put;
    store.put = name
      ? () => {
          throw new DOMException('Refused', name);
        }
      : window.realPut;
  }, name);

test(
  'a reload in the instant after a tap comes back to the same faces',
  { tag: '@main' },
  async ({ table, page }) => {
    await table.start();
    await table.keys('15B 222');
    await Promise.all([
      page.waitForEvent('load'),
      page.evaluate(() => {
        for (const face of [5, 6]) document.querySelector(`[aria-label="Die ${face}"]`).click();
        location.reload();
      }),
    ]);
    await table.expectThrow('22256');
    await table.expectTotals(150, 0);
  },
);

test('a closed tab loses nothing', async ({ table, page, context }) => {
  await table.start();
  await table.keys('15B 34');
  await page.close();
  const next = new Table(await context.newPage());
  await next.page.goto('/');
  await next.link('Continue game').click();
  await next.expectThrow('34');
});

test('Home follows a game that another tab plays', async ({ table, page, context }) => {
  await page.goto('/');
  await expect(table.link('New game')).toBeVisible();
  const other = new Table(await context.newPage());
  await other.start();
  await other.turns(650);
  await expect(table.link('Continue game')).toBeVisible();
  await expect(table.text('650')).toBeVisible();
});

for (const [error, cause] of [
  ['QuotaExceededError', 'storage is full'],
  ['UnknownError', 'storage isn’t responding'],
]) {
  test(`play goes on through a ${error}, and catches up by itself`, async ({ table, page }) => {
    await table.start();
    await table.saved();
    await failWrites(page, error);
    await table.turns(500, 300);
    await expect(page.getByRole('alert')).toContainText(cause);
    expect(JSON.parse(await table.download('Export game')).games[0].entries).toHaveLength(2);
    await failWrites(page, null);
    await expect(table.text('Not saved')).toBeHidden();
    await table.saved();
    await page.reload();
    await table.expectTotals(500, 300);
  });
}

test('a dropped connection is opened again', async ({ table, page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      window.connection = this;
      return transaction.apply(this, args);
    };
  });
  await table.start();
  await table.saved();
  await page.evaluate(() => window.connection.close());
  await table.turns(500);
  await table.saved();
  await page.reload();
  await table.expectTotals(500, 0);
});

test('without IndexedDB a game is played, reloaded and exported', async ({ table, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await table.start();
  await table.turns(500);
  await expect(page.getByRole('alert')).toContainText('this browser has no storage');
  await page.reload();
  await table.expectTotals(500, 0);
  await page.goto('/history');
  expect(JSON.parse(await table.download('Export backup')).games).toHaveLength(1);
});

test('a database that never opens holds up neither play nor a reload', async ({ table, page }) => {
  await page.addInitScript(() => (IDBFactory.prototype.open = () => ({})));
  await table.start();
  await table.turns(500);
  await page.reload();
  await table.text('Not saved').waitFor();
  await table.expectTotals(500, 0);
});

test('with all site data blocked, play goes on in memory', async ({ table, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    for (const name of ['indexedDB', 'localStorage']) Object.defineProperty(window, name, { get });
  });
  await table.start();
  await table.turns(500);
  await table.link('Scoresheet').click();
  await table.backToGame();
  await table.expectTotals(500, 0);
  await expect(table.text('Not saved')).toBeVisible();
});

test.describe('two tabs', () => {
  async function secondTab(table) {
    await table.saved();
    const other = new Table(await table.page.context().newPage());
    await other.page.goto(table.page.url());
    await other.expectUp('Ann');
    return other;
  }

  test('follow each other', async ({ table }) => {
    await table.start();
    const other = await secondTab(table);
    await table.tap('15');
    await other.expectThrow('15');
    await other.tap('B');
    await table.expectTotals(150, 0);
  });

  test('acting at once, one wins and the other is told', async ({ table, context }) => {
    // Neither hears of the other's write in time.
    await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
    await table.start();
    const other = await secondTab(table);
    await table.turns(500);
    await table.saved();
    await other.tap('F');
    await expect(other.text('changed in another tab')).toBeVisible();
    await other.expectTotals(500, 0);
    await other.page.reload();
    await other.expectUp('Bo');
    await other.expectTotals(500, 0);
  });
});

test('after another tab upgrades the database, nothing more is written', async ({
  table,
  page,
  context,
}) => {
  await table.start();
  await table.turns(500);
  await table.saved();
  const newer = await context.newPage();
  await newer.goto('/manifest.json');
  const countRuns = () =>
    newer.evaluate(async () => {
      const done = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const db = await done(indexedDB.open('farkle-scorekeeper', 100));
      return done(db.transaction('entries').objectStore('entries').count());
    });
  expect(await countRuns()).toBe(1);
  await expect(page.getByRole('alert')).toContainText('a newer version');
  await expect(table.button('Reload')).toBeVisible();
  await table.turns(300);
  await expect(table.button('Export game')).toBeVisible();
  expect(await countRuns()).toBe(1);
});

test('a damaged game is reported and exported, and the others open', async ({ table, page }) => {
  await table.start();
  await table.turns(500);
  const sound = page.url();
  await table.start('farkel', 'Cy,Di');
  await table.turns(300);
  await table.saved();
  await page.evaluate(
    (gameId) =>
      new Promise((resolve) => {
        indexedDB.open('farkle-scorekeeper').onsuccess = ({ target }) => {
          const writing = target.result.transaction('entries', 'readwrite');
          writing.objectStore('entries').put({ gameId, seq: 0, entries: [{ kind: 'scribble' }] });
          writing.oncomplete = resolve;
        };
      }),
    table.id,
  );
  await page.reload();
  await expect(table.text('This game is damaged')).toBeVisible();
  expect(await table.download('Export damaged game')).toContain('scribble');
  await table.link('All games').click();
  await expect(page.getByTestId('history-game').filter({ hasText: 'Damaged game' })).toHaveCount(1);
  await page.goto(sound);
  await table.expectTotals(500, 0);
});

test.describe('with localStorage', () => {
  const refuse = (page, places) =>
    page.addInitScript((places) => {
      const { setItem } = Storage.prototype;
      Storage.prototype.setItem = function (...item) {
        if (places.some((place) => window[place] === this))
          throw new DOMException('Full', 'QuotaExceededError');
        setItem.apply(this, item);
      };
    }, places);

  test('full, a reload just after a tap still loses nothing', async ({ table, page }) => {
    await refuse(page, ['localStorage']);
    await table.start();
    await Promise.all([
      page.waitForEvent('load'),
      page.evaluate(() => {
        document.querySelector('[aria-label="Die 5"]').click();
        location.reload();
      }),
    ]);
    await table.expectThrow('5');
  });

  test('and its stand-in both full, the table is warned', async ({ table, page }) => {
    await refuse(page, ['localStorage', 'sessionStorage']);
    await table.start();
    await expect(table.text('reloading right after a tap could lose that tap')).toBeVisible();
  });
});

test('unsaved taps that cannot be read are reported, not dropped', async ({ table, page }) => {
  await page.goto('/');
  await page.evaluate(() => localStorage.setItem('farkle:unsaved:game:page', '{"scribble"'));
  await page.reload();
  expect(await table.download('Export it anyway')).toContain('scribble');
  await table.button('Discard').click();
  await expect(table.text('can’t be read')).toBeHidden();
});
