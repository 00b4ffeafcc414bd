import { picture, thrown } from '../../unit/camera/scenes';
import { expectTracks, filming, spyOnCamera } from './camera';
import { expect, test } from '../support/table';

// Chromium plays a rendered file as its camera, so the app takes the path that it takes on a phone.
test.use({ permissions: ['camera'], launchOptions: filming(() => [picture(thrown('222566', 1))]) });

async function setHidden(page, value) {
  await page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);
}

test('the camera reads a throw, and is held only while it is on show', async ({ table, page }) => {
  await page.addInitScript(spyOnCamera);
  await table.start();
  await table.button('Camera').click();
  await expect(table.button('Bank 250')).toBeVisible({ timeout: 20_000 });
  await expectTracks(page, 'live');

  await expect(table.button('Change lens')).toBeHidden();
  await expect(table.button('Flashlight')).toBeHidden();

  await setHidden(page, true);
  await expectTracks(page, 'ended');
  await setHidden(page, false);
  await expectTracks(page, 'ended', 'live');
  await table.expectThrow('222566');

  await table.button('Camera').click();
  await expectTracks(page, 'ended', 'ended');
  await expect(table.button('Die 1')).toBeVisible();
});

test('after a long absence the camera waits for a tap', async ({ table, page }) => {
  await page.addInitScript(spyOnCamera);
  await table.start();
  await table.button('Camera').click();
  await expectTracks(page, 'live');
  await setHidden(page, true);
  await page.clock.setSystemTime(Date.now() + 120_000);
  await setHidden(page, false);
  await expect(table.button('Turn it back on')).toBeVisible();
  await expectTracks(page, 'ended');
  await table.button('Turn it back on').click();
  await expectTracks(page, 'ended', 'live');
});
