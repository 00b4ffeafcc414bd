import { packGame } from '$lib/formats/links/game-link';
import { simulate } from '../../unit/support/simulate';
import { rule, start, taps, value } from '../../unit/support/table';
import { Table, backupOf, expect, test } from '../support/table';

const games = (page) => page.getByTestId('history-game');

test(
  'games are listed, found by player, deleted and brought back',
  { tag: '@main' },
  async ({ table, page }) => {
    await table.load(simulate({ seed: 5 }));
    await table.start('farkel', 'Zoë,Yan');
    await page.goto('/history');
    await expect(games(page)).toHaveText([
      /Unfinished.*Official Farkel/s,
      /Ann wins.*Oct \d+, 2026/s,
    ]);
    await page.getByLabel('Unfinished').check();
    await expect(games(page)).toHaveText([/Unfinished/]);
    await page.getByLabel('Unfinished').uncheck();
    await table.button('Delete').first().click();
    await expect(page.getByRole('main').getByRole('listitem').first()).toContainText(
      'Game deleted',
    );
    await table.button('Undo').click();
    await expect(games(page)).toHaveCount(2);
    await page.getByLabel('Find by player').fill('zoe');
    await expect(games(page)).toHaveCount(1);
    await table.button('Delete').click();
    await expect(games(page)).toHaveCount(0);
    await page.reload();
    await table.text('Deleted games').click();
    await table.button('Restore').click();
    await table.link('Resume').click();
    await table.expectUp('Zoë');
  },
);

test('Back from a game returns to the same place in a long list', async ({ table, page }) => {
  const game = simulate({ seed: 5 });
  await table.load(...Array.from({ length: 30 }, (_, index) => ({ ...game, id: `past${index}` })));
  await table.button('Show more').click();
  const opened = games(page).nth(20).getByRole('link').first();
  await opened.click();
  await expect(page.getByTestId('result')).toBeVisible();
  await page.goBack();
  await expect(games(page)).toHaveCount(30);
  await expect(opened).toBeInViewport();
});

test(
  'a backup opens in another browser, at the same address, once',
  { tag: '@main' },
  async ({ table, page, browser }) => {
    await table.start();
    await table.tap('15B 22');
    const address = page.url();
    await page.goto('/history');
    const backup = await table.download('Export backup');

    const other = new Table(await browser.newPage());
    await other.page.goto(page.url());
    await other.importFile(Buffer.from(`\uFEFF${backup}`, 'utf16le'));
    await expect(other.text(/save it as UTF-8.*Nothing was changed/)).toBeVisible();
    await other.importFile(`\uFEFF${backup}`, 'from mail.txt');
    await expect(other.text('Imported: 1 game added.')).toBeVisible();
    await other.importFile(backup);
    await expect(other.text('1 game already here')).toBeVisible();
    await other.page.goto(address);
    await other.expectTotals(150, 0);
    await other.expectThrow('22');
    await other.page.close();
  },
);

test('a cut-off file is refused with the cause', async ({ table, page }) => {
  await page.goto('/history');
  await table.importFile(backupOf([simulate()]).slice(0, -9));
  await expect(table.text(/cut off.*Nothing was changed/)).toBeVisible();
  await expect(table.text('No games yet')).toBeVisible();
});

test(
  'a link shows the record read-only, and play goes on from it',
  { tag: '@main' },
  async ({ table, page, browser }) => {
    await table.start();
    await table.tap('111234 B 5');
    await table.menu('Share this game');
    const link = await page.getByLabel('The link').inputValue();

    const other = new Table(await browser.newPage());
    await other.page.goto(link.slice(0, -20));
    await expect(other.text('This link got cut off')).toBeVisible();
    await other.page.goto(link);
    await other.button('Round 1, Ann').click();
    await expect(other.text('Kept three 1s (1,000)')).toBeVisible();
    await expect(other.button('Fix this score')).toBeHidden();
    await other.button('Close').click();
    await other.button('Save and continue').click();
    await other.tap('B');
    await other.expectTotals(1000, 50);
    await other.page.close();
  },
);

test('a sheet leaves as CSV, as chat text and on paper', async ({ table, page }) => {
  await table.start('farkel', '=1+1,Bo');
  await table.turns(500, 'F');
  await table.menu('Share this game');
  expect(await table.download('Spreadsheet')).toContain(`"'=1+1 turn"`);
  await expect(page.getByLabel('The text')).toHaveValue(/1\. =1\+1 500\n2\. Bo 0/);
  await table.link('Sheet to print').click();
  await expect(table.button('Print')).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  await expect(table.button('Print')).toBeHidden();
  await expect(table.button('Round 1, Bo farkled')).toBeVisible();
});

test(
  'the review tells the game, and each moment opens its turn',
  { tag: '@main' },
  async ({ table, page }) => {
    await table.open(simulate({ seed: 5 }));
    await table.link('Review').click();
    await table.text('Totals, round by round').click();
    await expect(page.getByRole('img', { name: 'Totals over 13 rounds' })).toBeVisible();
    await page.locator('summary', { hasText: 'Luck and choices' }).click();
    await table.text('The chart in words').click();
    await expect(table.text('round 3, -1,000 (penalty)')).toBeVisible();
    await expect(page.getByRole('row', { name: 'Bernie' })).toContainText('12 of 13 turns');
    await table.button('Ann banked 3,250').click();
    await expect(page.getByRole('dialog', { name: 'Ann, round 9' })).toContainText('Banked 3,250');
    await page.goBack();
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(table.text('What decided it')).toBeVisible();
  },
);

test('copies that really differ are shown as such, count once, and can be settled', async ({
  table,
  page,
}) => {
  const begun = taps(start('tavern', 'AB'), '=500 B');
  await table.load(taps(begun, '=4000 B'), taps(begun, 'F =4000 B'));
  await page.goto('/players');
  await expect(table.text('1 game · since')).toBeVisible();
  await page.goto('/history');
  await table.button('One of 2 copies').first().click();
  await table.button('Use copy 2').click();
  await expect(games(page)).toHaveText([/B wins/]);
  await expect(table.button('One of 2 copies')).toBeHidden();
});

test('a link shows its turn in progress, and Back shows the link before it', async ({
  table,
  page,
}) => {
  const [first, second] = await Promise.all(
    ['=500 B 15', '=900 B'].map(async (text) => value(await packGame(taps(start(), text)))),
  );
  await page.goto(`/shared#${first}`);
  await table.expectThrow('15');
  await page.goto(`/shared#${second}`);
  await table.expectTotals(900, 0, 0);
  await page.goBack();
  await table.expectTotals(500, 0, 0);
});

test('a clock far ahead erases nothing, which only a person can', async ({ table, page }) => {
  await table.load(simulate());
  await table.button('Delete').click();
  await expect(table.text('Game deleted')).toBeVisible();
  await page.clock.setFixedTime('2090-01-01');
  await page.reload();
  await table.text('Deleted games').click();
  await expect(table.button('Restore')).toBeVisible();
  await table.button('Erase them').click();
  await table.button('Yes, erase').click();
  await expect(table.text('Deleted games')).toBeHidden();
});

test('home says when a game is in its final round', async ({ table, page }) => {
  await table.start();
  await table.turns(10_000);
  await page.goto('/');
  await expect(page.getByRole('heading', { name: 'Final round · Official Farkel' })).toBeVisible();
});

test('the printed sheet lists every change', async ({ table, page }) => {
  const game = Array(14)
    .fill(50)
    .reduce((each, points) => rule(each, 'A', points), start());
  await table.load(game);
  await page.goto(`/sheet?id=${game.id}`);
  const changes = page.getByRole('list', { name: 'Changes' }).getByRole('listitem');
  await expect(changes).toHaveCount(10);
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await expect(changes).toHaveCount(14);
});

test('a backup says how many deleted games it leaves out', async ({ table }) => {
  await table.load(start('boxed', 'AB'), start('boxed', 'AC'));
  await table.button('Delete').first().click();
  await table.button('Undo').waitFor();
  expect(JSON.parse(await table.download('Export backup')).games).toHaveLength(1);
  await expect(table.text('Exported 1 game. It leaves out 1 deleted game')).toBeVisible();
});

test('a review leaves out a luck table with nothing in it', async ({ table }) => {
  await table.start('tavern');
  await table.turns(500, 300, 3500);
  await table.link('Review').click();
  await expect(table.text('What decided it')).toBeVisible();
  await expect(table.text('Luck and choices')).toBeHidden();
});
