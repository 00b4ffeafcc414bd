import { axeFindings } from '../support/axe';
import { spyOnCamera } from './camera';
import { expect, test } from '../support/table';

test.use({
  permissions: ['camera'],
  launchOptions: ({ launchOptions }, use) =>
    use({ ...launchOptions, args: ['--use-fake-device-for-media-stream=device-count=3'] }),
});

/** Chromium's own lenses have no torch, so the first is given one. */
function addTorch() {
  const { prototype } = MediaStreamTrack;
  prototype.getCapabilities = function () {
    return { torch: this.label === 'fake_device_0' };
  };
  prototype.applyConstraints = async function ({ advanced }) {
    this.isLit = advanced[0].torch;
  };
}

const liveTracks = (page, property) =>
  expect.poll(() =>
    page.evaluate(
      (key) =>
        window.spy.tracks.filter((each) => each.readyState === 'live').map((each) => each[key]),
      property,
    ),
  );

test.beforeEach(({ page }) => page.addInitScript(spyOnCamera));

test('the lens can be changed, and is remembered', async ({ table, page }) => {
  await table.start();
  await table.button('Camera').click();
  await liveTracks(page, 'label').toEqual(['fake_device_0']);
  for (const lens of [1, 2, 0, 1]) {
    await table.button('Change lens').click();
    await liveTracks(page, 'label').toEqual([`fake_device_${lens}`]);
  }
  await page.reload();
  await table.button('Camera').click();
  await liveTracks(page, 'label').toEqual(['fake_device_1']);
});

test('a remembered lens that has gone gives way to the usual one', async ({ table, page }) => {
  await table.start();
  await page.evaluate(() => localStorage.setItem('farkle:camera-lens', 'unplugged'));
  await table.button('Camera').click();
  await liveTracks(page, 'label').toEqual(['fake_device_0']);
});

test('a lens with a torch has a switch, and the light comes back with it', async ({
  table,
  page,
}) => {
  await page.addInitScript(addTorch);
  await table.start();
  await table.button('Camera').click();
  const torch = table.button('Flashlight');
  await torch.click();
  await expect(torch).toHaveAttribute('aria-pressed', 'true');
  await liveTracks(page, 'isLit').toEqual([true]);
  expect(await axeFindings(page)).toEqual([]);

  await table.link('Scoresheet').click();
  await liveTracks(page, 'isLit').toEqual([]);
  await page.goBack();
  await liveTracks(page, 'isLit').toEqual([true]);
  await torch.click();
  await liveTracks(page, 'isLit').toEqual([false]);

  await table.button('Change lens').click();
  await expect(torch).toBeHidden();
});
