import { Table, expect, test } from '../support/table';
import { NAMES, Organizer, expectStandings, withFinalTable } from './organizer';

const FIVE = NAMES.slice(0, 5);

test('a correction after an early final changes who is at it, and a finalist who goes home is replaced', async ({
  table,
  page,
}) => {
  const desk = await new Organizer(table).start(5, 'games=3&size=3&rules=farkel', withFinalTable);
  const finalists = desk.tables.getByTestId('event-seat');
  for (const [index, name] of FIVE.entries()) await desk.type(name, 1000 * (index + 1));
  await table.button('More').click();
  await table.button('Go to the final table now').click();
  await table.button('Yes, go on').click();
  await expect(finalists).toHaveText(['Esther', 'Dev', 'Carmen']);

  await page.getByRole('radio', { name: 'Game 1' }).check();
  await desk.type('Ann', 10_000);
  await expect(desk.attention).toContainText('Ann qualifies, and has no seat. Carmen has a seat');
  await table.button('Finish event').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Seat the leaders' }).click();
  await table.button('Enter them').click();
  await expect(finalists).toHaveText(['Esther', 'Dev', 'Ann']);
  await expect(desk.field('Esther')).toBeFocused();

  await desk.withPerson('Dev', (sheet) => sheet.getByRole('radio', { name: 'Has left' }).check());
  await table.button('Seat the leaders').click();
  await expect(finalists).toHaveText(['Esther', 'Ann', 'Carmen']);
  await desk.typeTable(0, [500, 9000, 500]);
  await table.button('Finish event').click();
  await expect(page.getByTestId('result')).toHaveText('Ann wins');
});

test('an early final can be taken back, and a game that was never played can be left as it is', async ({
  table,
  page,
}) => {
  const desk = await new Organizer(table).start(4, 'games=4&rules=farkel', withFinalTable);
  const finalNow = async (answer) => {
    await table.button('More').click();
    await table.button('Go to the final table now').click();
    await table.button(answer).click();
  };
  await desk.typeTable(0, [500, 600, 700, 800]);
  await finalNow('Yes, go on');
  await table.button('More').click();
  await table.button('Go back to game 1').click();
  await table.button('Go back to game 1').click();
  await expect(table.text('Game 1 of 4')).toBeVisible();
  await table.button('Next game').click();
  await expect(table.text('Game 2 of 4')).toBeVisible();
  await finalNow('Go on anyway');
  await desk.attention.getByRole('button', { name: 'Leave it as it is' }).click();
  await desk.typeTable(0, [900, 500, 500, 500]);
  await table.button('Finish event').click();
  await expect(page.getByTestId('result')).toContainText('wins');
});

test('a leader who was to sit out the next game is named before an early final', async ({
  table,
  page,
}) => {
  const desk = await new Organizer(table).start(5, 'games=3&size=3&rules=farkel', withFinalTable);
  for (const [index, name] of FIVE.entries()) await desk.type(name, 1000 * (index + 1));
  const mark = (name) =>
    desk.withPerson('Esther', (sheet) => sheet.getByRole('radio', { name }).check());
  const askForFinal = async () => {
    await table.button('More').click();
    await table.button('Go to the final table now').click();
  };
  await mark('Sits out');
  await askForFinal();
  await expect(page.getByRole('dialog')).toContainText(
    'Esther qualifies for the final table, but is marked as sitting out',
  );
  await table.button('Not yet').click();
  await mark('Plays');
  await askForFinal();
  await table.button('Yes, go on').click();
  await expect(desk.tables.getByTestId('event-seat')).toHaveText(['Esther', 'Dev', 'Carmen']);
});

test('latecomers get a table of their own, and the evening gets another game', async ({
  table,
  page,
}) => {
  const desk = await new Organizer(table).start(4, 'games=1&rules=farkel');
  await table.button('People').click();
  for (const [name, seat] of [
    ['Yan', 'A new table'],
    ['Zed', 'Table 2'],
  ]) {
    await page.getByLabel('Someone has just arrived').fill(name);
    await table.button('Add').click();
    await page.getByLabel('Game 1').selectOption(seat);
    await table.button('Back to everyone').click();
  }
  await table.closeDialog();
  expect(await desk.seats(1)).toEqual(['Yan', 'Zed']);
  await table.button('More').click();
  await page.getByLabel('Number of games').selectOption('2');
  await table.closeDialog();
  await desk.typeTable(0, [500, 500, 500, 500]);
  await desk.typeTable(1, [600, 700]);
  await table.button('Next game').click();
  await expect(table.text('Game 2 of 2')).toBeVisible();
  await expectStandings(page, { Yan: 600, Zed: 700 });
});

test('a total that is questioned, or typed without Enter, outlasts another game’s tab and a reload', async ({
  table,
  page,
}) => {
  const desk = await new Organizer(table).start(4);
  await desk.typeTable(0, [500, 500, 500, 500]);
  await table.button('Next game').click();
  await expect(table.text('Game 2 of 2')).toBeVisible();
  await desk.type('Ann', 1235);
  await page.getByRole('radio', { name: 'Game 1' }).check();
  await expect(desk.attention).toContainText('“1235” for Ann isn’t saved yet');
  await desk.field('Bernie').fill('7000');
  await page.reload();
  await expectStandings(page, { Ann: 500, Bernie: 7000 });
  await expect(desk.field('Ann')).toHaveValue('1235');
  await table.button('Finish event').click();
  await table.button('Check it').click();
  await table.button('Keep it').click();
  await expectStandings(page, { Ann: 1735 });
});

test('two tabs share a questioned total, and one’s question lapses when the other goes on', async ({
  table,
  page,
  context,
}) => {
  const desk = await new Organizer(table).start(2, 'games=3&rules=farkel');
  const other = new Organizer(new Table(await context.newPage()));
  await other.page.goto(page.url());
  await other.type('Ann', 9025);
  await expect(desk.field('Ann')).toHaveValue('9025');
  await desk.type('Bernie', 600);
  await table.button('Next game').click();
  await expect(page.getByRole('dialog')).toContainText('“9025” for Ann isn’t saved yet');
  await other.type('Ann', 9050);
  await other.table.button('Next game').click();
  await expect(table.text('Game 2 of 3')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expectStandings(page, { Ann: 9050, Bernie: 600 });
});

test('an event that everyone has left can be stopped, opened and listed', async ({
  table,
  page,
}) => {
  const desk = await new Organizer(table).start(2);
  for (const name of ['Ann', 'Bernie'])
    await desk.withPerson(name, (sheet) => sheet.getByRole('radio', { name: 'Has left' }).check());
  await table.button('More').click();
  await table.button('Stop here').click();
  await table.button('Yes, go on').click();
  await expect(page.getByTestId('result')).toHaveText('No totals, so no winner');
  await page.goto('/history');
  await table.link('Open the event').click();
  await expect(page.getByTestId('result')).toBeVisible();
});

test('erasing an event stops it in its board’s window', async ({ table, context }) => {
  await new Organizer(table).start(4);
  const board = await context.newPage();
  await board.goto(`/event/board?id=${table.id}`);
  await expect(board.getByText('Who sits where')).toBeVisible();
  await table.button('More').click();
  await table.button('Delete this event').click();
  await table.button('Yes, erase it').click();
  await expect(board.getByText('Can’t open this event')).toBeVisible();
});
