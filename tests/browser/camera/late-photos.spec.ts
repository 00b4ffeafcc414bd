import { picture, thrown } from '../../unit/camera/scenes';
import { givePhoto, photoOf, Stage } from './camera';
import { expect, test } from '../support/table';

const ROLL = thrown('122346', 1);

/** Keeps the reader from starting, as a slow connection does, until the function given is called. */
async function stallReader(context) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await context.route('**/reader.*.bin', (route) => released.then(() => route.continue()));
  return release;
}

async function startWithPhotos(table) {
  await table.page.addInitScript(() => {
    navigator.mediaDevices.getUserMedia = () =>
      Promise.reject(new DOMException('Permission denied', 'NotAllowedError'));
  });
  await table.start();
  await table.button('Camera').click();
  await expect(table.text('isn’t allowed to use the camera')).toBeVisible();
}

async function expectDropped(table, text) {
  await expect(table.text(text)).toBeVisible();
  await table.expectUp('Bo');
  await table.expectThrow('');
  await expect(table.button('Enter roll')).toBeHidden();
}

test('a photo that is being read at Bank is not the next player’s', async ({ table, page }) => {
  const release = await stallReader(page.context());
  await startWithPhotos(table);
  await table.keys('111555');
  const photo = await photoOf(page, picture(ROLL));
  await givePhoto(page, photo);
  await expect(table.text('Reading the photo')).toBeVisible();
  await table.tap('B');
  release();
  await expectDropped(table, 'the roll in the photo wasn’t entered');

  await givePhoto(page, photo);
  await table.expectThrow('122346');
});

test('nor is one that was being taken when the turn ended', async ({ table, page }) => {
  await startWithPhotos(table);
  const choosing = page.waitForEvent('filechooser');
  await table.text('Read a photo').click();
  const chooser = await choosing;
  await table.keys('F');
  await chooser.setFiles(await photoOf(page, picture(ROLL)));
  await expectDropped(table, 'the roll in the photo wasn’t entered');
});

test('nor is a roll that was filmed before Farkle and read after it', async ({ table, page }) => {
  const release = await stallReader(page.context());
  const stage = await Stage.on(page);
  await table.start();
  await stage.show(ROLL);
  await table.button('Camera').click();
  await page.waitForFunction(() => window.spy.reading > 0);
  await table.tap('F');
  release();
  await expectDropped(table, 'that roll wasn’t entered');

  await stage.roll(thrown('222566', 5));
  await table.expectThrow('222566');
});
