import { packGame } from '$lib/formats/links/game-link';
import { start, taps, value } from '../../unit/support/table';
import { Table, expect, test } from '../support/table';

/** A game that the first of these wins. Each is "name", or "id=name" for a stranger. */
function wonBy(...names) {
  const players = names.map((each) => ({ id: each.split('=')[0], name: each.split('=').at(-1) }));
  return taps({ ...start('tavern'), players, starter: players[0].id }, '=4000 B');
}

/** How many games each person has played, by name. */
async function expectGames({ page }, expected) {
  await page.goto('/players?figures=yes');
  await expect(page.getByRole('rowheader')).toHaveCount(Object.keys(expected).length);
  for (const [name, games] of Object.entries(expected)) {
    const row = page.getByRole('row').filter({ has: page.getByText(name, { exact: true }) });
    await expect(row.getByRole('cell').nth(1)).toHaveText(String(games));
  }
}

async function edit(table, name) {
  await table.page.goto('/players?figures=yes');
  await table.page.getByRole('rowheader').getByText(name, { exact: true }).click();
  await table.text('Name, color and merging').click();
}

async function rename(table, name, to) {
  await edit(table, name);
  await table.page.getByLabel('New name').fill(to);
  await table.button('Rename').click();
  await expect(table.text(`Renamed to ${to}`)).toBeVisible();
}

async function merge(table, label, into, said = 'now count for') {
  await edit(table, into);
  await table.page.getByLabel('Also listed as').selectOption({ label });
  await table.button('Merge').click();
  await expect(table.text(said)).toBeVisible();
}

async function finish(table) {
  await table.button('Start game').click();
  await table.turns(4000);
  await table.saved();
}

test('an import brings later renames, merges and colours, and says so', async ({
  table,
  page,
  browser,
  baseURL,
}) => {
  const games = [wonBy('Bob', 'Eve'), wonBy('Bob', 'Evie')];
  const other = new Table(await browser.newPage({ baseURL }));
  await other.load(...games);
  const older = await other.download('Export backup');

  await table.load(...games);
  await merge(table, 'Evie', 'Eve');
  await rename(table, 'Bob', 'Robert');
  await page.getByRole('radio', { name: 'Violet' }).check();
  await expect(table.text('Color saved')).toBeVisible();
  await page.goto('/history');
  await table.importFile(older);
  await expect(table.text('Imported: 2 games already here.')).toBeVisible();

  await other.importFile(await table.download('Export backup'));
  await expect(other.page.getByRole('status').getByRole('listitem')).toHaveText([
    'Bob is now called Robert.',
    'Evie’s games now count for Eve.',
    'Robert has a new color.',
  ]);
  await expectGames(other, { Robert: 2, Eve: 2 });
  await other.page.close();
});

test('set-up takes an old name for the same person, until the table says otherwise', async ({
  table,
  page,
}) => {
  await table.load(wonBy('Bob', 'Eve'), wonBy('Bob', 'Evie'));
  await merge(table, 'Evie', 'Eve');
  await rename(table, 'Bob', 'Robert');
  await page.goto('/new?rules=tavern&players=Bob,Evie');
  await expect(table.text('Bob counts as Robert')).toBeVisible();
  await expect(table.text('Evie counts as Eve')).toBeVisible();
  await finish(table);
  await expectGames(table, { Robert: 3, Eve: 3 });

  await page.goto('/new?rules=tavern&players=Bob,Evie');
  await table.button('Someone else').first().click();
  await page.reload();
  await expect(table.text('Bob is a new player, not Robert')).toBeVisible();
  await finish(table);
  await expectGames(table, { Robert: 3, Eve: 4, Bob: 1 });
});

test('somebody who joins under an old name is the same person too', async ({ table, page }) => {
  await table.load(wonBy('Bob', 'Eve'));
  await rename(table, 'Bob', 'Robert');
  await table.start('tavern', 'Eve,Zed');
  await table.menu('Players');
  await table.button('Add').click();
  await page.getByLabel('Name', { exact: true }).fill('Bob');
  await expect(table.text('Bob counts as Robert')).toBeVisible();
  await page.keyboard.press('Enter');
  await table.backToGame();
  await table.turns(4000);
  await table.saved();
  await expectGames(table, { Robert: 2, Eve: 2, Zed: 1 });
});

test('a link shows who will be taken for whom, and a stranger’s Ann is not ours', async ({
  table,
  page,
}) => {
  const open = async (game) => page.goto(`/shared#${value(await packGame(game))}`);
  const same = (name) => page.getByRole('checkbox', { name: new RegExp(`^${name}`) });
  async function save() {
    await table.button('Save to my games').click();
    await page.waitForURL(/\/game\?/);
  }
  await table.load(wonBy('Ann', 'Bo'));
  await open(wonBy('z=Zed', 'x=Ann'));
  await expect(same('Ann')).not.toBeChecked();
  await save();
  await expectGames(table, { Ann: 1, Bo: 1, Zed: 1, 'Ann (2)': 1 });

  await open(wonBy('a2=Ann', 'b2=Bo'));
  await expect(same('Ann')).toBeChecked();
  await expect(same('Ann')).toHaveAccessibleName(/counts for our Ann$/);
  await same('Bo').uncheck();
  await save();
  await page.goto('/new?rules=tavern&players=Ann,Bo');
  await finish(table);
  await expectGames(table, { Ann: 3, Bo: 2, Zed: 1, 'Ann (2)': 1, 'Bo (2)': 1 });
});

test('two who met in a deleted game are merged only once it is erased, which frees names', async ({
  table,
  page,
}) => {
  await table.load(wonBy('Eve', 'Bo'), wonBy('Evie', 'Bo'), wonBy('Zed', 'Eve', 'Evie'));
  const mistake = page.getByTestId('history-game').filter({ hasText: 'Zed' });
  await mistake.getByRole('button', { name: 'Delete' }).click();
  await expect(table.text('Game deleted')).toBeVisible();
  await merge(table, 'Evie', 'Eve', 'played together in a deleted game');

  await page.goto('/history');
  await table.text('Deleted games').click();
  await table.button('Erase them').click();
  await table.button('Yes, erase').click();
  await expect(table.text('Deleted games')).toBeHidden();
  await merge(table, 'Evie', 'Eve');
  await rename(table, 'Bo', 'Zed');
  await expectGames(table, { Eve: 2, Zed: 2 });
});

async function renameTim(table, to) {
  await table.start('tavern', 'Tim,Bo');
  await table.turns(4000);
  await table.menu('Players');
  await table.button('Rename Tim').click();
  await table.page.getByLabel('New name').fill(to);
  await table.button('Save name').click();
}

test('a rename to a known name merges only when asked to, and Undo parts the two', async ({
  table,
  page,
}) => {
  await table.load(wonBy('Ann', 'Bo'));
  await renameTim(table, 'ann');
  await expect(page.getByRole('alert')).toContainText('Ann already has games here');
  await table.button('Merge Tim with Ann').click();
  await table.backToGame();
  const other = new Table(await page.context().newPage());
  await expectGames(other, { Ann: 2, Bo: 2 });
  await table.tap('U');
  await expect(other.page.getByRole('rowheader')).toHaveCount(3);
  await expectGames(other, { Ann: 1, Bo: 2, Tim: 1 });
});

test('a rename to the name of a past rival is refused', async ({ table, page }) => {
  await table.load(wonBy('Ann', 'Tim'));
  await renameTim(table, 'Ann');
  await expect(page.getByRole('alert')).toContainText('Tim and Ann played in the same game');
  await expect(table.button('Merge')).toBeHidden();
  await expectGames(table, { Ann: 1, Bo: 1, Tim: 2 });
});
