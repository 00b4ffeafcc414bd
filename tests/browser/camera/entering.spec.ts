import { loneWhite, packed, picture, setAside, thrown } from '../../unit/camera/scenes';
import { axeFindings } from '../support/axe';
import { expectTracks, givePhoto, photoOf, Stage } from './camera';
import { checkForUpdate, startStaticHost, untilInstalled } from '../support/static-host';
import { expect, Table, test } from '../support/table';

// The reader loads and runs on a processor that other tests are using too.
const SEEN = { timeout: 20_000 };
const FIRST = thrown('152343', 1);

const expectSaid = (table, text) => expect(table.text(text)).toBeVisible(SEEN);

async function filmFirstThrow(table) {
  const stage = await Stage.on(table.page);
  await table.start();
  await stage.show(FIRST);
  await table.button('Camera').click();
  await expectSaid(table, 'Entered 1 2 3 3 4 5');
  return stage;
}

test('a whole turn hands free is one tap, on Bank', { tag: '@main' }, async ({ table, page }) => {
  const stage = await filmFirstThrow(table);
  await stage.hold(setAside('1'));
  await stage.roll(thrown('22246', 2), setAside('1'));
  await expectSaid(table, 'You rolled 5 dice, so you must have kept 1');
  await stage.roll(thrown('53', 4), setAside('1222'));
  await expectSaid(table, 'Entered 3 5');
  await table.tap('B');
  await table.expectTotals(350, 0);

  // The same six dice are still there, and are not the next player's throw.
  await stage.hold([...setAside('1222'), ...thrown('53', 4)]);
  await table.expectThrow('');
  await stage.roll(thrown('223466', 5));
  await expectSaid(table, 'Entered 2 2 3 4 6 6');
  await table.expectUp('Ann');

  await table.link('Scoresheet').click();
  await table.button('Round 1, Ann').click();
  await expect(page.getByText('read by camera')).toHaveCount(3);
});

test('a hand or a nudge enters nothing, and one Undo removes the throw', async ({ table }) => {
  const stage = await filmFirstThrow(table);
  await stage.hold(FIRST, { hand: { x: 380, y: 300 } });
  await stage.hold(FIRST.map((die, place) => (place ? die : { ...die, x: die.x - 0.6, turn: 1 })));
  await table.expectThrow('123345');
  await expect(table.button('Enter roll')).toBeHidden();
  await table.tap('U');
  await stage.hold(FIRST);
  await table.expectThrow('');
});

test('dice that are swept together are no roll, unless someone says so', async ({ table }) => {
  const stage = await filmFirstThrow(table);
  await stage.roll(setAside('1266').map((die) => ({ ...die, x: 0 })));
  await expectSaid(table, 'These look swept up');
  await table.expectThrow('123345');
  await table.button('Check dice').click();
  await table.button('Enter roll').click();
  await table.expectThrow('1266');
});

test('it comes back after a look at the sheet, and knows the old dice', async ({ table, page }) => {
  const visitSheet = async () => {
    await table.link('Scoresheet').click();
    await expect(table.button('Camera')).toBeHidden();
    await page.goBack();
  };
  const stage = await filmFirstThrow(table);
  await table.tap('U');
  await visitSheet();
  await expectTracks(page, 'ended', 'live');
  await stage.hold(FIRST);
  await table.expectThrow('');
  await stage.roll(thrown('222566', 5));
  await expectSaid(table, 'Entered 2 2 2 5 6 6');

  await table.button('Camera').click();
  await visitSheet();
  await expect(table.button('Die 1')).toBeVisible();
  await expectTracks(page, 'ended', 'ended');
});

test('it asks about a hidden die, which one tap supplies', async ({ table, page }) => {
  const stage = await filmFirstThrow(table);
  const hand = { x: 90, y: 330 };
  await stage.show([...thrown('166', 2), { x: -6.4, y: -2.6, turn: 0, face: 6 }], { hand });
  await expectSaid(table, 'Only 3 dice of 4 in view');
  await table.expectThrow('123345');
  expect(await axeFindings(page)).toEqual([]);

  await table.button('It shows 6').click();
  await table.button('Enter roll').click();
  await table.expectThrow('1666');
  await expect(table.button('Bank 850')).toBeVisible();
});

test('dice thrown before Bank was tapped are offered to the next player', async ({ table }) => {
  const stage = await filmFirstThrow(table);
  await stage.show(thrown('244466', 2));
  await expectSaid(table, 'That’s 6 dice, but you have 4 to roll');
  await table.tap('B');
  await table.button('Enter roll').click();
  await table.expectUp('Bo');
  await table.expectThrow('244466');
  await table.expectTotals(150, 0);
});

test('in the dark it gives a hint and enters nothing', async ({ table, page }) => {
  const stage = await Stage.on(page);
  await table.start();
  await table.button('Camera').click();
  await stage.hold(FIRST, { brightness: 0.1 });
  await expectSaid(table, 'Too dark');
  await table.expectThrow('');
});

test('when permission is refused, a photo stands in', async ({ table, page }) => {
  await page.addInitScript(() => {
    navigator.mediaDevices.getUserMedia = () =>
      Promise.reject(new DOMException('Permission denied', 'NotAllowedError'));
  });
  await table.start();
  await table.button('Camera').click();
  await expectSaid(table, 'isn’t allowed to use the camera');
  const photo = await photoOf(page, picture(FIRST));
  await givePhoto(page, photo);
  await expectSaid(table, 'Entered 1 2 3 3 4 5');

  await givePhoto(page, photo);
  await expect(table.button('Enter roll')).toBeVisible(SEEN);
  await table.button('Ignore').click();
  await table.button('Camera').click();
  await table.tap('5 B');
  await table.expectTotals(200, 0);
});

test('the referee reads a phone’s photo, and says when a file is none', async ({ table, page }) => {
  await page.goto('/referee?rules=farkel');
  const faces = page.getByTestId('photo-faces');
  const slanted = picture(thrown('222566', 3), { width: 750, height: 1000, degrees: 45 });
  await givePhoto(page, await photoOf(page, slanted, 4));
  await expect(faces).toHaveText('222566', SEEN);
  await expect(faces).toHaveAttribute('data-sure', 'true');
  await expect(page.getByTestId('verdict')).toContainText('250');

  await givePhoto(page, await photoOf(page, picture(thrown('1123346', 3))));
  await expect(faces).toHaveText('1123346', SEEN);
  await expect(faces).toHaveAttribute('data-sure', 'false');
  await expect(page.getByTestId('verdict')).toBeHidden();
  await table.button('Seen: 2').click();
  await table.button('Leave it out').click();
  await table.button('Use these dice').click();
  await expect(page.getByTestId('verdict')).toContainText('200');

  await givePhoto(page, { name: 'dice.jpg', mimeType: 'image/jpeg', buffer: Buffer.from('1,2,3') });
  await expectSaid(table, 'can’t open that file as a picture');
  await expect(faces).toHaveText('none');
});

test('the referee asks about a photo of dice that touch in a square', async ({ table, page }) => {
  await page.goto('/referee');
  const dice = [...packed('2226', 2, 0), loneWhite(5)];
  await givePhoto(page, await photoOf(page, picture(dice, { edgePixels: 60, degrees: 10 })));
  await expect(page.getByTestId('photo-faces')).toHaveText('22256');
  await expect(page.getByTestId('photo-faces')).toHaveAttribute('data-sure', 'false');
  await expect(table.button('Use these dice')).toBeEnabled();
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('it is fetched on first use, and then works offline, after an update too', async ({
    page,
  }) => {
    const host = await startStaticHost('/games');
    /** The sizes of the camera's files in each version that is stored. */
    const stored = () =>
      page.evaluate(async () => {
        const sizesIn = async (name) => {
          const cache = await caches.open(name);
          const files = (await cache.keys()).filter(({ url }) => /camera|wasm|\.bin/.test(url));
          return Promise.all(
            files.map(async (file) => (await (await cache.match(file)).blob()).size),
          );
        };
        return Promise.all((await caches.keys()).map(sizesIn));
      });
    await page.goto(`${host.url}referee`);
    await untilInstalled(page);
    expect(await stored()).toEqual([[]]);

    const photo = await photoOf(page, picture(FIRST));
    await givePhoto(page, photo);
    await expect.poll(async () => (await stored())[0].length, SEEN).toBe(6);
    expect((await stored())[0].reduce((sum, size) => sum + size)).toBeLessThan(3e6);

    host.publishNewVersion();
    await checkForUpdate(page);
    expect((await stored()).map(({ length }) => length)).toEqual([6, 6]);
    await host.stop();
    await page.reload();
    await givePhoto(page, photo);
    await expect(page.getByTestId('photo-faces')).toHaveText('123345', SEEN);
  });
});

test('a model that fails to load is reported, and can be tried again', async ({
  page,
  context,
}) => {
  const table = new Table(page);
  const stage = await Stage.on(page);
  await context.route('**/reader.*.bin', (route) => route.abort(), { times: 1 });
  await table.start();
  await stage.show(FIRST);
  await table.button('Camera').click();
  await expectSaid(table, 'didn’t load');
  await table.button('Try again').click();
  await expectSaid(table, 'Entered 1 2 3 3 4 5');
});

for (const [browser, prepare] of [
  ['gives a frame’s bytes', () => {}],
  ['withholds a frame’s bytes', () => (VideoFrame.prototype.allocationSize = undefined)],
]) {
  test(`a roll after a long lull is entered, where the browser ${browser}`, async ({ page }) => {
    const table = new Table(page);
    const stage = await Stage.on(page);
    await page.addInitScript(prepare);
    await table.start();
    await table.button('Camera').click();
    await stage.hold([], {}, 30);
    await stage.show(FIRST);
    await expectSaid(table, 'Entered 1 2 3 3 4 5');
  });
}
