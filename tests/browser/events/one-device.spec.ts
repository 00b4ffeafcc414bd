import { Table, expect, test } from '../support/table';
import { Organizer, expectStandings, standingsOn, totalsOf } from './organizer';

test(
  'an organizer runs an evening from a pasted list and paper totals',
  { tag: '@main' },
  async ({ table, page }) => {
    const desk = new Organizer(table);
    await page.goto('/');
    await table.link('Run a Farkle night').click();
    const roster = page.getByLabel('Who’s playing?');
    await roster.fill('Name\tPaid\nAnn\tyes\nBo\tyes\nCy\tno\nDi\tno\nEd\tyes\nann\tyes');
    await expect(page.getByRole('alert')).toContainText('On the list more than once: Ann');
    await roster.fill('1. Ann\n2. Bo\n3. Cy\n4. Di\n5. Ed\n6. =Flo');
    await expect(table.text('6 people at 2 tables')).toBeVisible();
    await page.getByRole('textbox', { name: 'Games' }).fill('1');
    await table.text('Name, seating').click();
    await page.getByRole('checkbox', { name: 'End with a final table' }).check();
    await table.button('Start event').click();

    for (const [name, total] of [
      ['Ann', '10,350'],
      ['Bo', '9.000'],
      ['Cy', ' 8 000 '],
      ['Di', '7000'],
      ['Ed', '−1000'],
    ])
      await desk.type(name, total);
    await desk.type('=Flo', '1035');
    await expect(page.getByRole('alert')).toContainText('multiples of 50');
    await table.button('Next game').click();
    await table.button('Not yet').click();
    await desk.type('=Flo', '1050');
    await page.reload();
    await expectStandings(page, {
      Ann: 10_350,
      Bo: 9000,
      Cy: 8000,
      Di: 7000,
      Ed: -1000,
      '=Flo': 1050,
    });

    await table.button('Next game').click();
    await expect(desk.tables.getByTestId('event-seat')).toHaveText(['Ann', 'Bo', 'Cy', 'Di']);
    await desk.typeTable(0, [500, 10_000, 500, 0]);
    await table.button('Finish event').click();
    await expect(page.getByTestId('result')).toHaveText('Bo wins');
    const csv = await table.download('Export results');
    expect(csv).toContain('1,"Bo",10000,9000,9000');
    expect(csv).toContain('5,"\'=Flo",,1050');
    await page.goto('/history');
    await expect(page.getByRole('list', { name: 'Events' })).toContainText('Bo wins');
  },
);

test('people come and go, and an earlier game is corrected on the record', async ({
  table,
  page,
}) => {
  const desk = await new Organizer(table).start(7);
  const first = await desk.seats(0);
  await table.button('People').click();
  await page.getByLabel('Someone has just arrived').fill('Zed');
  await table.button('Add').click();
  await table.button('Seat them now, at table 2').click();
  await table.button('Back to everyone').click();
  await table.button(first[0]).click();
  await page.getByRole('radio', { name: 'Has left' }).check();
  await table.button('Close').click();
  expect(await desk.seats(1)).toContain('Zed');
  await desk.typeTable(0, [1000, 2000, 3000, 4000]);
  await desk.type('Zed', 123);
  await table.button('Keep it').click();
  await table.button('Next game').click();
  await expect(page.getByRole('dialog')).toContainText('missing from table 2');
  await table.button('Go on anyway').click();
  await expect(table.text('Game 2 of 2')).toBeVisible();
  await expect(page.getByTestId('event-seat')).toHaveCount(7);
  await expect(desk.field(first[0])).toHaveCount(0);

  await expect(desk.attention).toContainText(/Game 1.*missing from table 2/s);
  await table.button('Enter them').click();
  await desk.type(first[1], 2500);
  await expectStandings(page, { ...totalsOf(first, [1000, 2500, 3000, 4000]), Zed: 123 });
  await table.text('Corrections (1)').click();
  await expect(table.text(`${first[1]}: from 2,000 to 2,500`)).toBeVisible();
  await table.button('Finish event').click();
  await expect(page.getByRole('dialog')).toContainText(/Game 1.*table 2.*Game 2/s);
  await table.button('Not yet').click();
  await table.button('More').click();
  await table.button('Go back to game 1').click();
  await expect(table.text('cards that are out for this game will stop working')).toBeVisible();
  await table.button('Go back to game 1').click();
  await expect(table.text('Game 1 of 2')).toBeVisible();
});

test('the organizer scores a table on their own device, with no relay', async ({ table, page }) => {
  const desk = await new Organizer(table).start(6, 'games=1&rules=farkel&with=rounds:1');
  const seats = await desk.seats(0);
  await table.link('Score this table').first().click();
  await table.button('Start game').click();
  await table.turns(500, 600, 700);
  await expect(table.text('The organizer has your result')).toBeVisible();
  await table.link('Open the event').click();
  await expectStandings(page, totalsOf(seats, [500, 600, 700]));
});

test('an event travels in a backup, once, and can be deleted', async ({
  table,
  page,
  browser,
  baseURL,
}) => {
  const desk = await new Organizer(table).start(6);
  await desk.typeTable(0, [1000, 2000, 3000]);
  const standings = await standingsOn(page);
  await page.goto('/history');
  const backup = await table.download('Export backup');

  const context = await browser.newContext({ baseURL, serviceWorkers: 'block' });
  const other = new Table(await context.newPage());
  await other.page.goto('/history');
  await other.importFile(backup);
  await expect(other.text('1 event added')).toBeVisible();
  await other.importFile(backup);
  await expect(other.text('1 event already here')).toBeVisible();
  await other.link('Open the event').click();
  await expectStandings(other.page, standings);
  await other.button('Next game').click();
  await other.button('Go on anyway').click();
  await expect(other.text('Game 2 of 2')).toBeVisible();
  await other.page.goto('/history');
  await table.importFile(await other.download('Export backup'));
  await expect(table.link('Open the event')).toContainText('Game 2 of 2');
  await context.close();

  await table.link('Open the event').click();
  await table.button('More').click();
  await table.button('Delete this event').click();
  await table.button('Yes, erase it').click();
  await expect(table.text('No games yet')).toBeVisible();
});

test('totals typed while the database fails are kept through a reload', async ({ table, page }) => {
  const desk = await new Organizer(table).start(6);
  const seats = await desk.seats(0);
  await page.evaluate(() => {
    IDBObjectStore.prototype.add = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await desk.typeTable(0, [1000, 2000, 3000]);
  await expect(page.getByRole('alert')).toContainText('aren’t saved yet');
  await page.reload();
  await expectStandings(page, totalsOf(seats, [1000, 2000, 3000]));
  await page.waitForFunction(
    () => !Object.keys(localStorage).some((key) => key.includes('journal')),
  );
});

test('a table that only keeps score loads none of the events’ code', async ({ table, page }) => {
  const scripts = [];
  page.on(
    'response',
    (response) => response.url().endsWith('.js') && scripts.push(response.text()),
  );
  await page.goto('/');
  await expect(table.link('Run a Farkle night')).toHaveCount(1);
  await table.link('History').click();
  await expect(table.text('No games yet')).toBeVisible();
  await table.link('New game').click();
  await page.getByRole('textbox', { name: 'Player 1' }).fill('Ann');
  await page.getByRole('textbox', { name: 'Player 2' }).fill('Bo');
  await table.button('Start game').click();
  await table.turns(500);
  await table.expectTotals(500, 0);
  const hasEventCode = async () =>
    (await Promise.all(scripts)).some((text) => text.includes('hasFinalTable'));
  expect(await hasEventCode()).toBe(false);
  await page.goBack();
  await page.goto('/event/new');
  await expect(table.button('Start event')).toBeVisible();
  expect(await hasEventCode()).toBe(true);
});

test.describe('with no network', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a whole event is run from a link that was never opened', async ({
    table,
    page,
    context,
  }) => {
    await page.goto('/');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    const desk = await new Organizer(table).start(6, 'games=1');
    await desk.typeTable(0, [1000, 2000, 9000]);
    await desk.typeTable(1, [1000, 2000, 3000]);
    const [, , winner] = await desk.seats(0);
    await page.reload();
    await table.button('Finish event').click();
    await expect(page.getByTestId('result')).toHaveText(`${winner} wins`);
  });
});
