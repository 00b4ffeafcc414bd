import { suspendAudio } from '../support/apple';
import { expect, test } from '../support/table';
import { NAMES, Organizer, longNames, standingsOn, withClock } from './organizer';

const pagesOf = async (page) =>
  (await page.pdf({ format: 'Letter' })).toString('latin1').match(/\/Type \/Page\b/g).length;

/** The names that are cut short, or that lie beyond the window's sides, or with `isWall` its foot. */
function hiddenNames(page, isWall) {
  return page.locator('li bdi').evaluateAll(
    (names, isWall) =>
      names
        .filter((name) => {
          const { right, bottom } = name.getBoundingClientRect();
          return (
            name.scrollWidth > name.clientWidth + 1 ||
            right > innerWidth ||
            (isWall && bottom > innerHeight)
          );
        })
        .map(({ textContent }) => textContent),
    isWall,
  );
}

async function boardOf({ page, id }, viewport = { width: 1920, height: 1080 }) {
  const board = await page.context().newPage();
  await board.setViewportSize(viewport);
  await board.goto(`/event/board?id=${id}`);
  await expect(board.getByRole('list').first()).toBeVisible();
  return board;
}

test('the seating and a card for each table are printed', async ({ table, page }) => {
  const desk = await new Organizer(table).start(12, 'rules=zilch');
  const seats = await desk.seats(1);
  await table.link('Print').click();
  const rows = page.getByRole('article').getByRole('listitem');
  await expect(rows.locator('bdi')).toHaveText(NAMES);
  await expect(rows.filter({ hasText: seats[0] })).toContainText('Table 2');
  await page.getByRole('radio', { name: 'Seating by table' }).check();
  await expect(rows.nth(1).locator('bdi')).toHaveText(seats);
  await page.getByRole('radio', { name: 'Table cards' }).check();
  await expect(page.getByRole('article').nth(1).getByRole('columnheader')).toHaveText([
    'Round',
    ...seats,
  ]);
  await expect(page.getByRole('img', { name: 'QR code' })).toHaveCount(3);
  expect(await pagesOf(page)).toBe(3);
});

test('the board pages by itself through a long list, and its clock runs out', async ({
  table,
  page,
  context,
}) => {
  const names = Array.from({ length: 40 }, (_, index) => `Guest ${index + 1}`);
  await context.clock.install();
  await page.goto(`/event/new?players=${names}`);
  await table.text('Name, seating').click();
  await page.getByLabel('Minutes for each game').fill('1');
  await table.button('Start event').click();
  await table.button('Start the clock').click();
  await new Organizer(table).type('Guest 1', 500);
  const board = await context.newPage();
  await board.setViewportSize({ width: 1920, height: 1080 });
  await board.goto(`/event/board?id=${table.id}`);
  await expect(board.getByRole('timer')).toBeVisible();
  const seen = new Set();
  for (let turn = 0; turn < 12 && seen.size < names.length; turn++) {
    for (const name of Object.keys(await standingsOn(board))) seen.add(name);
    await context.clock.fastForward(8000);
  }
  expect(seen.size).toBe(names.length);
  await expect(board.getByTestId('event-standing').last()).toBeInViewport({ ratio: 1 });
  await context.clock.fastForward(60_000);
  await expect(board.getByRole('alert')).toHaveText('Time’s up');
});

test('paper cuts no name, and a full table of long names has one page', async ({ table, page }) => {
  await new Organizer(table).start(longNames(16), 'size=8&rules=zilch');
  await table.link('Print').click();
  await page.setViewportSize({ width: 680, height: 900 });
  for (const name of ['Seating by name', 'Seating by table', 'Standings']) {
    await page.getByRole('radio', { name }).check();
    await page.emulateMedia({ media: 'print' });
    await expect(page.locator('li bdi')).toHaveCount(16);
    expect(await hiddenNames(page, false)).toEqual([]);
    await page.emulateMedia({ media: null });
  }
  await page.getByRole('radio', { name: 'Table cards' }).check();
  expect(await pagesOf(page)).toBe(2);
});

test('any projector shows every table and every name, at first with no standings', async ({
  table,
}) => {
  const desk = await new Organizer(table).start(longNames(32));
  const [out, stays] = await desk.seats(0);
  await desk.withPerson(new RegExp(`^${out}\\b`), (sheet) =>
    sheet.getByLabel('Game 1').selectOption('Not in this game'),
  );
  const boards = [await boardOf(table), await boardOf(table, { width: 800, height: 600 })];
  for (const standings of [0, 12]) {
    for (const board of boards) {
      await expect(board.getByTestId('event-standing')).toHaveCount(standings);
      await expect(board.getByRole('heading', { name: 'Table 8' })).toBeInViewport();
      await expect.poll(() => hiddenNames(board, true)).toEqual([]);
    }
    await desk.type(stays, 500);
  }
  await boards[1].getByRole('link', { name: 'Open the event' }).click();
  await expect(boards[1].getByTestId('event-table')).toHaveCount(8);
});

test('the board’s large figure is the one that ranks, and the last game waits for the end', async ({
  table,
}) => {
  const desk = await new Organizer(table).start(4, 'games=2&rules=farkel', (page) =>
    page.getByRole('radio', { name: 'Points for places' }).check(),
  );
  const [first, second] = await desk.seats(0);
  const board = await boardOf(table);
  const leader = board.getByTestId('event-standing').first();
  await desk.typeTable(0, [4000, 3000, 2000, 1000]);
  await expect(leader.locator('b')).toHaveText('60 pts');
  await table.button('Next game').click();
  await expect(table.text('Game 2 of 2')).toBeVisible();
  for (const name of await desk.seats(0)) await desk.type(name, name === second ? 9000 : 0);
  await expect(board.getByText('Standings after game 1')).toBeVisible();
  await expect(leader).toContainText(first);
  await table.button('Finish event').click();
  await expect(board.getByTestId('result')).toHaveText(`${second} wins`);
});

test('under Safari’s rules the bell rings after any earlier tap, and the board asks for one until it can', async ({
  table,
  page,
  context,
}) => {
  await context.addInitScript(suspendAudio);
  await context.clock.install();
  await new Organizer(table).start(4, undefined, withClock);
  const [tapped, untapped] = [await boardOf(table), await boardOf(table)];
  await tapped.getByRole('heading', { level: 1 }).click();
  await table.button('Start the clock').click();
  await expect(untapped.getByText('so the bell can ring')).toBeVisible();
  await expect(tapped.getByRole('timer')).toBeVisible();
  await expect(tapped.getByText('so the bell can ring')).toHaveCount(0);
  await context.clock.fastForward('21:00');
  for (const each of [page, tapped])
    await expect.poll(() => each.evaluate(() => window.notes)).toBe(24);
});
