import { simulate } from '../../unit/support/simulate';
import { backupOf, expect, test } from '../support/table';

const CABIN = 'rules=tavern&with=target:3000&name=Cabin';

/** Another tab keeps a table busy, so that every read waits. Returns how to let go. */
async function holdStorage(context) {
  const other = await context.newPage();
  await other.goto('/manifest.json');
  await other.evaluate(async () => {
    const request = indexedDB.open('farkle-scorekeeper');
    await new Promise((resolve) => (request.onsuccess = resolve));
    const store = request.result.transaction('ruleSets', 'readwrite').objectStore('ruleSets');
    const ask = () => window.isDone || (store.count().onsuccess = ask);
    ask();
  });
  return () => other.evaluate(() => (window.isDone = true));
}

async function playZilch(table) {
  await table.start('zilch');
  await table.turns(500);
  await table.saved();
}

const expectRules = (table, id) =>
  expect(table.link('Referee')).toHaveAttribute('href', new RegExp(`rules=${id}`));

test('Start waits for the last rules, and no others are shown meanwhile', async ({
  table,
  page,
  context,
}) => {
  await playZilch(table);
  const release = await holdStorage(context);
  await page.goto('/new?players=Ann,Bo');
  await expect(table.button('Rules')).not.toContainText('Joey');
  await table.button('Start game').click();
  await expect(page.getByRole('alert')).toContainText('The game starts as soon as');
  await release();
  await expectRules(table, 'zilch');
});

test('a table can start without waiting, and its players stay the same people', async ({
  table,
  page,
  context,
}) => {
  await playZilch(table);
  const release = await holdStorage(context);
  await page.goto('/new?players=Ann,Bo');
  await table.button('Start game').click();
  await table.button('Use Joey & Bernie’s rules instead').click();
  await expectRules(table, 'joey-bernie');
  await release();
  await table.turns(500);
  await table.saved();
  await page.goto('/players?figures=yes');
  await expect(page.getByRole('rowheader')).toHaveCount(2);
});

test('with storage down, set-up names the rules that it will use, and starts', async ({
  table,
  page,
}) => {
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await page.goto('/new?players=Ann,Bo');
  await expect(table.text('This game will use Joey & Bernie')).toBeVisible();
  await table.button('Start game').click();
  await expectRules(table, 'joey-bernie');
});

test('a rematch does not miss an edit that storage is slow to give', async ({
  table,
  page,
  context,
}) => {
  await page.goto(`/rules?${CABIN}`);
  await table.button('Save').click();
  await table.link('Edit').waitFor();
  await page.goto(`/new?${CABIN}&players=Ann,Bo`);
  await table.button('Start game').click();
  await table.turns(3000);
  await table.saved();

  const editor = await context.newPage();
  await editor.goto(`/rules?${CABIN}`);
  await editor.getByRole('link', { name: 'Edit' }).click();
  await editor.getByRole('textbox', { name: 'Target', exact: true }).fill('5000');
  await editor.getByRole('button', { name: 'Save rules' }).click();
  await editor.waitForURL(/rules\?.*5000/);

  const release = await holdStorage(context);
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await table.button('Rematch').click();
  await expect(page.getByRole('alert')).toContainText('Storage is slow');
  await release();
  await expect(table.text('To 5,000')).toBeVisible();
});

test('an edit that is saved before storage has listed its rules replaces them', async ({
  table,
  page,
  context,
}) => {
  await page.goto(`/rules?${CABIN}`);
  await table.button('Save').click();
  const edit = await table.link('Edit').getAttribute('href');
  const release = await holdStorage(context);
  await page.goto(edit);
  await page.getByRole('textbox', { name: 'Target', exact: true }).fill('5000');
  await table.button('Save rules').click();
  await release();
  await table.link('Edit').waitFor();
  await expect(page.getByRole('option', { name: 'Cabin' })).toHaveText(['Cabin']);
});

test('a long import keeps its screen, and its outcome comes into view', async ({
  table,
  page,
  context,
}) => {
  const game = simulate({ seed: 1, names: ['Ann', 'Bo'] });
  await page.goto('/');
  await table.link('History').click();
  await expect(table.text('No games yet')).toBeVisible();
  const release = await holdStorage(context);
  await table.importFile(
    backupOf(Array.from({ length: 20 }, (_, n) => ({ ...game, id: `game${n}` }))),
  );
  await expect(page.getByLabel('Import backup')).toBeDisabled();
  await expect(table.button('Export backup')).toBeDisabled();
  await table.link('Home').click();
  await expect(table.text('Stay on this screen')).toBeInViewport();
  await release();
  await expect(table.text('20 games added')).toBeInViewport();
  await table.link('Home').click();
  await expect(table.link('Play again')).toBeVisible();
});
