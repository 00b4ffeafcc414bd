import { readFileSync } from 'node:fs';
import { Table, expect, test } from '../support/table';

const DATABASE = JSON.parse(readFileSync('tests/frozen/database-3.json', 'utf8'));
const [{ id }] = DATABASE.stores.find(({ name }) => name === 'games').rows;

/** A tab of the last release that has the database open, and does not let go when asked. */
async function olderTab(context) {
  const page = await context.newPage();
  await page.goto('/manifest.json');
  await page.evaluate(async ({ name, version, stores }) => {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      for (const { name, keyPath, indexes, rows } of stores) {
        const store = request.result.createObjectStore(name, { keyPath });
        for (const index of indexes) store.createIndex(index, index);
        for (const row of rows) store.add(row);
      }
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    window.connection = request.result;
  }, DATABASE);
  return page;
}

test('a game begun while an older tab blocks the upgrade is saved when that tab closes', async ({
  table,
  page,
  context,
}) => {
  const older = await olderTab(context);
  await table.start();
  await table.turns(500);
  await expect(page.getByRole('alert')).toContainText('An older version');
  await table.button('Export game').waitFor();
  await older.close();
  await expect(page.getByRole('alert')).toBeHidden();
  await table.turns(300);
  await table.saved();
  const next = new Table(await context.newPage());
  await next.page.goto(page.url());
  await next.expectTotals(500, 300);
});

test('after a reload it still says to close the older tab, and carries on when that closes', async ({
  table,
  page,
  context,
}) => {
  const older = await olderTab(context);
  await page.goto('/');
  await table.text('as soon as the other tab is closed').waitFor();
  await page.reload();
  const second = new Table(await context.newPage());
  await second.page.goto(`/game?id=${id}`);
  for (const tab of [table, second])
    await expect(tab.text('as soon as the other tab is closed')).toBeVisible();
  await older.close();
  await expect(table.text('Continue game')).toBeVisible();
  await expect(second.text('Zoë')).toBeVisible();
  for (const tab of [table, second]) await expect(tab.page.getByRole('alert')).toBeHidden();
});

for (const [address, shown] of [
  ['/', 'Continue game'],
  ['/history', 'Resume'],
  ['/players', 'Zoë'],
  [`/game?id=${id}`, 'Zoë'],
]) {
  test(`${address} waits for an older tab, and then shows its games`, async ({
    table,
    page,
    context,
  }) => {
    const older = await olderTab(context);
    await page.goto(address);
    await table.text('as soon as the other tab is closed').waitFor();
    await older.evaluate(() => window.connection.close());
    await expect(table.text(shown)).toBeVisible();
    await expect(page.getByRole('alert')).toBeHidden();
  });
}
