import { packCard, unpackCard } from '$lib/events/formats/links';
import { newSecretKey, signerOf } from '$lib/relay/signer';
import { reportFor } from '../../unit/events/evening';
import { value } from '../../unit/support/table';
import { expect, test } from '../sharing/phones';
import { headlessChannel } from './headless';
import { Organizer, expectStandings, scan, standingsOn, totalsOf, withClock } from './organizer';

test.describe.configure({ timeout: 240_000 });

const ONE_ROUND = 'rules=farkel&with=rounds:1&games=2';
const LAPTOP = { viewport: { width: 1280, height: 800 } };
const sum = (...games) =>
  games
    .flatMap(Object.entries)
    .reduce((all, [name, total]) => ({ ...all, [name]: (all[name] ?? 0) + total }), {});

test('a whole evening, with paper, phones, a relay restart and a reload', async ({
  newPhone,
  site,
}) => {
  const desk = await new Organizer(await newPhone(LAPTOP)).start(8, ONE_ROUND);
  const board = await newPhone({ viewport: { width: 1920, height: 1080 } });
  await board.page.goto(`${site.home}event/board#${await desk.code()}`);
  const [paper, phoned] = [await desk.seats(0), await desk.seats(1)];
  const phone = await scan(await newPhone(), await desk.card(1));
  await expect(phone.page.getByTestId('standing-name')).toHaveText(phoned);

  await phone.turns(500);
  await expectStandings(board.page, { [phoned[0]]: 500 });
  await desk.typeTable(0, [1000, 2000, 3000, 4000]);
  await desk.page.reload();
  await desk.table.link('Print').click();
  await expect(desk.table.text('What to print')).toBeVisible();
  await site.stopRelay();
  await desk.page.goBack();
  await expectStandings(desk.page, { [phoned[0]]: 500 });
  await phone.turns(600, 'F', 5000);
  await expect(phone.text('doesn’t have your result yet')).toBeVisible();
  await site.startRelay();
  await expect(phone.text('The organizer has your result')).toBeVisible();
  const first = sum(
    totalsOf(paper, [1000, 2000, 3000, 4000]),
    totalsOf(phoned, [500, 600, 0, 5000]),
  );
  await expectStandings(board.page, first);

  await desk.table.link('See the sheet').click();
  await expect(desk.page.getByTestId('result')).toHaveText(`${phoned[3]} wins with 5,000`);
  await desk.table.link('Open the event').click();
  await desk.table.button('Next game').click();
  await expect(desk.table.text('Game 2 of 2')).toBeVisible();
  const later = [await desk.seats(0), await desk.seats(1)];
  await expect(phone.button('Rematch')).toHaveCount(0);
  await expect(phone.link('Where do I sit next?')).toBeVisible();
  await phone.page.goto(`${phone.home}history`);
  await expect(phone.link('Where do I sit next?')).toBeVisible();
  await expect(phone.link('Rematch')).toHaveCount(0);
  await phone.link('Home').click();
  await expect(phone.link('New game')).toBeVisible();
  await expect(phone.link('Play again')).toHaveCount(0);
  await phone.link('Where do I sit next?').click();
  await phone.page.getByLabel('Who are you?').selectOption({ label: phoned[3] });
  const mine = later.findIndex((seats) => seats.includes(phoned[3]));
  await expect(phone.page.getByRole('status')).toContainText(`Table ${mine + 1}`);
  await expect(phone.page.getByRole('status')).toContainText('number 1 of 8, with 5,000');

  await scan(phone, await desk.card(mine));
  await phone.turns(100, 100, 100, 100);
  await desk.typeTable(1 - mine, [100, 100, 100, 100]);
  await expect(desk.table.text('2 of 2 tables in')).toBeVisible();
  await desk.table.button('Finish event').click();
  await expect(board.page.getByTestId('result')).toHaveText(`${phoned[3]} wins`);
  await expect(board.text(`Best turn: ${phoned[3]}, 5,000`)).toBeVisible();
  await expectStandings(
    board.page,
    sum(first, ...later.map((seats) => totalsOf(seats, [100, 100, 100, 100]))),
  );
});

test('a table that is cut off shows its result as a link, which only the organizer can add', async ({
  newPhone,
}) => {
  const desk = await new Organizer(await newPhone(LAPTOP)).start(6, ONE_ROUND);
  const seats = await desk.seats(0);
  const phone = await (await newPhone()).letCut();
  await phone.cut();
  await scan(phone, await desk.card(0));
  await phone.turns(500, 600, 700);
  await phone.button('Show it as a QR code').click();
  const link = await phone.page.getByRole('dialog').getByRole('textbox').inputValue();
  const watcher = await newPhone();
  await watcher.page.goto(link);
  await expect(watcher.text('Only the organizer can add this result')).toBeVisible();

  const tab = await desk.page.context().newPage();
  await tab.goto(link);
  await expect(tab.getByRole('status')).toHaveText('Table 1’s result is in.');
  await tab.reload();
  await expect(tab.getByRole('status')).toContainText('It counts once');
  await expectStandings(desk.page, totalsOf(seats, [500, 600, 700]));
  await phone.page.goto(phone.home);
  phone.mend();
  await expect(desk.table.link('See the sheet')).toBeVisible();
  await expectStandings(desk.page, totalsOf(seats, [500, 600, 700]));
});

test('two phones that differ are both shown, and the organizer chooses', async ({ newPhone }) => {
  const desk = await new Organizer(await newPhone(LAPTOP)).start(6, ONE_ROUND);
  const seats = await desk.seats(0);
  for (const last of [700, 750])
    await (await scan(await newPhone(), await desk.card(0))).turns(500, 600, last);
  await expect(desk.attention.getByRole('group')).toHaveCount(2);
  await desk.page
    .getByRole('group', { name: '750' })
    .getByRole('button', { name: 'Use these' })
    .click();
  await expectStandings(desk.page, totalsOf(seats, [500, 600, 750]));
  await expect(desk.tables.first()).toContainText('From the phone');
  await desk.type(seats[0], 550);
  await expect(desk.tables.first()).not.toContainText('From the phone');
});

test('a card for another table or an earlier game, and a watcher’s result, change nothing', async ({
  newPhone,
  site,
}) => {
  const desk = await new Organizer(await newPhone(LAPTOP)).start(6, ONE_ROUND);
  const link = await desk.card(0);
  const [own, other] = [link, await desk.card(1)].map((text) => value(unpackCard(text)));
  const before = await standingsOn(desk.page);

  const phone = await scan(
    await newPhone(),
    link.replace(/#.*/, `#${packCard({ ...other, secret: own.secret })}`),
  );
  await phone.turns(500, 500, 500);
  await expect(phone.text('This card is for another table')).toBeVisible();
  await expect(desk.table.text('without that table’s card. Nothing changed')).toBeVisible();

  const line = await headlessChannel(site, 'boards', signerOf(newSecretKey()), own.code, () => {});
  line.send(own.organizer, {
    kind: 'claim',
    draw: own.draw,
    table: 0,
    report: reportFor(own, [900, 900, 900]),
  });
  await expect(desk.table.text('can only watch tried to send a result')).toBeVisible();
  line.close();

  await desk.table.button('Next game').click();
  await desk.table.button('Go on anyway').click();
  await phone.page.goto(link);
  await expect(phone.page.getByRole('alert')).toContainText('a game that’s over');
  await phone.button('Start game').click();
  await phone.turns(500, 500, 500);
  await expect(desk.table.text('aren’t being counted')).toBeVisible();
  await expect(phone.page.getByRole('alert')).toContainText('a game that’s over');
  expect(await standingsOn(desk.page)).toEqual(before);
  await desk.table.button('Use these').click();
  await expect(phone.text('The organizer has your result.')).toBeVisible();
});

test('when the clock runs out, a table’s phone offers to finish the round', async ({
  newPhone,
}) => {
  const organizer = await newPhone(LAPTOP);
  const desk = await new Organizer(organizer).start(6, undefined, withClock);
  const phone = await newPhone();
  await phone.page.clock.install();
  await scan(phone, await desk.card(0));
  await phone.turns(500);
  await organizer.button('Start the clock').click();
  await expect(phone.page.getByRole('timer')).toBeVisible();
  // With the organizer gone, the phone goes by its own clock.
  await organizer.page.goto(organizer.home);
  await phone.page.clock.fastForward('21:00');
  await phone.button('Finish this round').click();
  await phone.turns('F', 'F');
  await expect(phone.page.getByTestId('result')).toContainText('wins with 500');
});

test('home shows the event in progress, and its code works under Join a game', async ({
  newPhone,
  site,
}) => {
  const desk = await new Organizer(await newPhone(LAPTOP)).start(4, ONE_ROUND);
  const guest = await newPhone();
  await guest.page.goto(`${site.home}join`);
  await guest.page.getByLabel('Code').fill(await desk.code());
  await guest.button('Join').click();
  await expect(guest.page.getByLabel('Who are you?')).toBeVisible();
  await desk.table.link('Home').click();
  await expect(desk.table.link('Open the event')).toContainText('Game 1 of 2');
});
