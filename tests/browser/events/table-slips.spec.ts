import { expect, test } from '../sharing/phones';
import { Organizer, expectStandings, scan, totalsOf } from './organizer';

test.describe.configure({ timeout: 240_000 });

const ONE_ROUND = 'rules=farkel&with=rounds:1&games=2';

async function endNow(phone) {
  await phone.button('Menu').click();
  await phone.button('End the game').click();
  await phone.button('End now').click();
}

test('a second phone that ends a table’s game early names no winner unseen', async ({
  newPhone,
}) => {
  const desk = await new Organizer(await newPhone()).start(3, 'rules=farkel&games=1');
  const card = await desk.card(0);
  await (await scan(await newPhone(), card)).turns(5000, 600);
  const stray = await scan(await newPhone(), card);
  await endNow(stray);
  await expect(stray.text('The organizer has no result from this game')).toBeVisible();

  await scan(stray, card);
  await stray.turns(500);
  await endNow(stray);
  await expect(desk.attention).toContainText(/another game for this table.*5,000/s);
  await desk.table.button('Finish event').click();
  await desk.attention.getByRole('button', { name: 'Leave it as it is' }).click();
  await expect(desk.table.text('nothing is waiting')).toBeVisible();
});

for (const reloads of [false, true])
  test(`a shared game is reported from the home screen${reloads ? ' after a reload' : ''}, and its table is told to wait`, async ({
    newPhone,
  }) => {
    const desk = await new Organizer(await newPhone()).start(3, ONE_ROUND);
    const seats = await desk.seats(0);
    const phone = await scan(await newPhone(), await desk.card(0));
    const { link } = await phone.invite();
    await phone.closeDialog();
    const guest = await newPhone();
    await guest.page.goto(link);
    await guest.beAllowedBy(phone);
    await phone.menu('Home');
    await expect(phone.link('Continue game')).toBeVisible();
    if (reloads) await phone.page.reload();
    await guest.turns(500, 600, 700);
    await expectStandings(desk.page, totalsOf(seats, [500, 600, 700]));

    await phone.link('Where do I sit next?').click();
    await phone.page.getByLabel('Who are you?').selectOption({ label: seats[0] });
    await expect(phone.text('Your table has finished this game')).toBeVisible();
    await desk.table.button('Next game').click();
    await expect(phone.page.getByRole('status').filter({ hasText: 'Table 1' })).toBeVisible();
  });

test('a table’s game that was deleted is not offered, and one from an erased event is ordinary', async ({
  newPhone,
}) => {
  const table = await newPhone();
  const { page } = table;
  const desk = await new Organizer(table).start(3, ONE_ROUND);
  const card = await desk.card(0);
  await scan(table, card);
  await table.turns(500);
  await scan(table, card);
  await table.turns(900);
  await table.menu('Home');
  await table.link('History').click();
  await table.button('Delete').first().click();
  await expect(table.text('Game deleted')).toBeVisible();
  await page.goto(card);
  await table.link('Continue this table’s game').click();
  await table.expectTotals(500, 0, 0);

  await table.turns(600, 700);
  await table.link('Open the event').click();
  await table.button('More').click();
  await table.button('Delete this event').click();
  await table.button('Yes, erase it').click();
  await expect(table.link('Rematch')).toBeVisible();
  const cardKeys = () => Object.keys(localStorage).filter((key) => key.includes('event-card'));
  await expect.poll(() => page.evaluate(cardKeys)).toEqual([]);
});
