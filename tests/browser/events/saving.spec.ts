import { expect, test } from '../sharing/phones';
import { Organizer, expectStandings } from './organizer';

test('totals that storage refuses are exported, and saved once it has room', async ({
  newPhone,
}) => {
  const laptop = await newPhone();
  const organizer = await new Organizer(laptop).start(4);
  await laptop.page.evaluate(() => {
    const { add } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.add = function (...row) {
      if (!window.hasRoom) throw new DOMException('Full', 'QuotaExceededError');
      return add.apply(this, row);
    };
  });
  await organizer.type('Ann', 5000);
  await expect(laptop.page.getByRole('alert')).toContainText('aren’t saved yet');
  const { eventFacts } = JSON.parse(await laptop.download('Export backup'));
  expect(eventFacts.at(-1)).toMatchObject({ kind: 'total', total: 5000 });
  await laptop.page.evaluate(() => (window.hasRoom = true));
  await expect(laptop.page.getByRole('alert')).toHaveCount(0);
  await laptop.page.reload();
  await expectStandings(laptop.page, { Ann: 5000 });
});

test('a note that cannot be read or written is reported', async ({ newPhone }) => {
  const laptop = await newPhone();
  const organizer = await new Organizer(laptop).start(4);
  await laptop.page.evaluate(() => localStorage.setItem('farkle:event-journal:1:a', '[{"ev'));
  await laptop.page.reload();
  await organizer.type('Ann', 5000);
  await expect(laptop.text('Some unsaved taps from an earlier visit can’t be read')).toBeVisible();
  expect(JSON.parse(await laptop.download('Export it anyway')).damaged).toEqual(['[{"ev']);

  await laptop.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await organizer.type('Dev', 6000);
  await expect(laptop.text('reloading right after a tap could lose that tap')).toBeVisible();
});

test('the organizer keeps one connection while printing', async ({ newPhone }) => {
  const laptop = await newPhone();
  const sockets = [];
  laptop.page.on('websocket', (socket) => sockets.push(socket));
  const organizer = await new Organizer(laptop).start(4);
  await expect(laptop.text(laptop.say('organizer.phonesCan'))).toBeVisible();
  await laptop.link('Print').click();
  await laptop.link(laptop.say('event.open')).click();
  await expect(organizer.tables).toHaveCount(1);
  // One for the tables, and one for the boards.
  expect(sockets.map((socket) => socket.isClosed())).toEqual([false, false]);
});
