import { expect, refuseByNumber, test } from '../sharing/phones';
import { PLAIN_HTTP } from '../support/table';
import { Organizer, expectStandings, scan, totalsOf } from './organizer';

test.use(PLAIN_HTTP);
test.describe.configure({ timeout: 240_000 });

const ONE_ROUND = 'rules=farkel&with=rounds:1&games=3';
const LAPTOP = { viewport: { width: 1280, height: 800 } };

function blockLocalStorage() {
  for (const method of ['getItem', 'setItem', 'removeItem'])
    Storage.prototype[method] = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
}

test('a phone comes back in the next game with its sheet, and someone whom it added', async ({
  newPhone,
}) => {
  const desk = await new Organizer(await newPhone(LAPTOP)).start(2, ONE_ROUND);
  const phone = await (await newPhone()).letCut();
  await phone.cut();
  await scan(phone, await desk.card(0));
  await phone.menu('Players and seats');
  await phone.button('Add a player').click();
  await phone.page.getByRole('dialog').getByRole('textbox').first().fill('Zed');
  await phone.page.keyboard.press('Enter');
  await expect(phone.page.getByRole('dialog')).toHaveCount(0);
  await phone.backToGame();
  await phone.turns(500, 500, 500);
  await desk.typeTable(0, [500, 500]);
  await desk.table.button('Next game').click();
  await expect(desk.table.text('Game 2 of 3')).toBeVisible();

  phone.mend();
  await expect(desk.attention).toContainText('The phone has 500 for Zed');
  await desk.table.button('Seat them there').click();
  await expectStandings(desk.page, { Zed: 500 });
  await expect(desk.attention).toHaveCount(0);
  await desk.page.getByRole('radio', { name: 'Game 1' }).check();
  await expect(desk.table.link('See the sheet')).toBeVisible();
  await expect(phone.text('The organizer has your result.')).toBeVisible();
});

test('an event that is moved gets the result that its backup lacks, and its old browser stands down', async ({
  newPhone,
}) => {
  const old = await new Organizer(await newPhone(LAPTOP)).start(3, ONE_ROUND);
  const seats = await old.seats(0);
  await old.page.goto(`${old.table.home}history`);
  const backup = await old.table.download('Export backup');
  await old.table.link('Open the event').click();
  const phone = await scan(await newPhone(), await old.card(0));
  await phone.turns(500, 600, 700);
  await expect(phone.text('The organizer has your result')).toBeVisible();
  await phone.link('Where do I sit next?').click();
  await expect(phone.text('Who are you?')).toBeVisible();

  const desk = new Organizer(await newPhone(LAPTOP));
  await desk.page.goto(`${desk.table.home}history`);
  await desk.table.importFile(backup);
  await desk.table.link('Open the event').click();
  await expectStandings(desk.page, totalsOf(seats, [500, 600, 700]));
  await expect(old.table.text('open in another browser')).toBeVisible();
  await desk.table.button('Next game').click();
  await expect(desk.table.text('Game 2 of 3')).toBeVisible();
  await scan(phone, await desk.card(0));
  await phone.turns(100, 100, 100);
  await expect(phone.text('The organizer has your result.')).toBeVisible();
  await expect(desk.table.text('1 of 1 table in')).toBeVisible();
});

test('a phone whose localStorage is blocked reports all the same, through a reload', async ({
  newPhone,
}) => {
  const desk = await new Organizer(await newPhone(LAPTOP)).start(3, ONE_ROUND);
  const phone = await newPhone();
  await phone.page.addInitScript(blockLocalStorage);
  const seats = await desk.seats(0);
  await scan(phone, await desk.card(0));
  await phone.turns(500);
  await expectStandings(desk.page, { [seats[0]]: 500 });
  await phone.page.reload();
  await phone.turns(600, 700);
  await expect(phone.text('The organizer has your result')).toBeVisible();
  await expectStandings(desk.page, totalsOf(seats, [500, 600, 700]));
  await phone.page.goto(`${phone.home}history`);
  expect(JSON.parse(await phone.download('Export backup')).eventFacts ?? []).toEqual([]);
});

test('such a phone sends a result that it still owes from the home screen', async ({
  newPhone,
}) => {
  const desk = await new Organizer(await newPhone(LAPTOP)).start(2, ONE_ROUND);
  const seats = await desk.seats(0);
  const phone = await (await newPhone()).letCut();
  await phone.page.addInitScript(blockLocalStorage);
  await phone.cut();
  await scan(phone, await desk.card(0));
  await phone.turns(500, 600);
  await expect(phone.button('Show it as a QR code')).toBeVisible();
  await phone.menu('Home');
  await expect(phone.link('Where do I sit next?')).toBeVisible();
  await phone.page.reload();
  phone.mend();
  await expectStandings(desk.page, totalsOf(seats, [500, 600]));
});

test('cards say which network they are for, and a card and a board offer the .local name', async ({
  newPhone,
  site,
}) => {
  const [laptop, phone] = [await newPhone(LAPTOP), await newPhone()];
  const [byNumber] = await refuseByNumber(site, laptop, phone);
  const desk = await new Organizer(laptop).start(3, ONE_ROUND);
  const [card, code] = [await desk.card(0), await desk.code()];
  await laptop.link('Print').click();
  await laptop.page.getByRole('radio', { name: 'Table cards' }).check();
  await expect(laptop.text('Cards printed at home will fail in the hall')).toBeVisible();
  await laptop.page.getByRole('radio', { name: 'laptop.test.local' }).check();
  await expect(laptop.text('follows this computer to any network')).toBeVisible();

  await phone.page.goto(`${byNumber}event/board#${code}`);
  await phone.link('Try at laptop.test.local').click();
  await expect(phone.text('Who are you?')).toBeVisible();
  await phone.page.goto(card.replace(site.home, byNumber));
  await phone.link('Try at laptop.test.local').click();
  await phone.button('Start game').click();
  await expect(phone.page.getByTestId('event-status')).toContainText('sending totals');
});
