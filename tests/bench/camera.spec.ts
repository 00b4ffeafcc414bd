import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { givePhoto, Stage } from '../browser/camera/camera';
import { expect, test } from '../browser/support/table';
import { picture, thrown, tumbling } from '../unit/camera/scenes';
import { percentile, report } from './report';
import { slowDown } from './slow-down';
import { clickAt, PAUSE_MS, timeClicks } from './taps';

/** A folder of photos with a labels.json, or a folder of such folders. */
const PHOTOS = process.env.DICE_PHOTOS;

function labelledPhotos(folder) {
  return [folder, ...readdirSync(folder).map((name) => join(folder, name))]
    .filter((source) => existsSync(join(source, 'labels.json')))
    .flatMap((source) =>
      JSON.parse(readFileSync(join(source, 'labels.json'), 'utf8')).map(({ file, faces }) => ({
        source: basename(source),
        path: join(source, file),
        digits: faces.toSorted().join('') || 'none',
      })),
    );
}

test('labelled photos, read on the referee page', async ({ page }) => {
  test.skip(!PHOTOS, 'Set DICE_PHOTOS to a folder of labelled photos.');
  const photos = labelledPhotos(PHOTOS);
  expect(photos.length, `Photos listed in a labels.json in ${PHOTOS}`).toBeGreaterThan(0);
  await page.goto('/referee');
  const faces = page.getByTestId('photo-faces');
  const results = [];
  for (const { source, path, digits } of photos) {
    await page.getByRole('button', { name: 'Clear' }).click();
    await givePhoto(page, path);
    const read = await faces.textContent();
    const isSure = (await faces.getAttribute('data-sure')) === 'true';
    if (read !== digits) console.log(`${path}: ${read} for ${digits}${isSure ? ', and sure' : ''}`);
    results.push({ source, isSure, isRight: read === digits });
  }

  const tally = (some) => ({
    photos: some.length,
    right: some.filter(({ isRight }) => isRight).length,
    sure: some.filter(({ isSure }) => isSure).length,
    sureAndWrong: some.filter(({ isSure, isRight }) => isSure && !isRight).length,
  });
  const sources = [...new Set(results.map(({ source }) => source))];
  const bySource = sources.map((name) => [
    name,
    tally(results.filter((each) => each.source === name)),
  ]);
  const all = tally(results);
  console.table({ ...Object.fromEntries(bySource), all });
  report('Throws not wholly right', 100 - (100 * all.right) / all.photos, '%', 5);
  report('Throws that it would ask about', 100 - (100 * all.sure) / all.photos, '%', 20);
  if (all.sure) report('Sure throws that are wrong', (100 * all.sureAndWrong) / all.sure, '%', 1);
});

/** Plays the stage's scenes by the clock, and gives the time from one of them until an entry. */
async function timeEntry({ frameMs, atRest }) {
  const status = document.querySelector('.camera [role=status]');
  const entered = new Promise((resolve) => {
    const note = () => status.textContent.includes('Entered') && resolve(performance.now());
    new MutationObserver(note).observe(status, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
  const starts = [];
  for (const show of window.spy.loaded) {
    show();
    starts.push(performance.now());
    await new Promise((resolve) => setTimeout(resolve, frameMs));
  }
  const missed = new Promise((resolve) => setTimeout(resolve, 5000, Infinity));
  return (await Promise.race([entered, missed])) - starts[atRest];
}

for (const [name, isArmInView] of [
  ['the hand out of view', false],
  ['an arm moving in view', true],
]) {
  test(`from rest to entry, with ${name}`, async ({ table, page }) => {
    const stage = await Stage.on(page);
    await table.start();
    await table.button('Camera').click();
    await stage.hold([]);
    const times = [];
    for (const [seed, faces] of ['123345', '222566', '114466', '155234', '333126'].entries()) {
      const dice = thrown(faces, seed + 1);
      const arm = (step) => (isArmInView ? { hand: { x: 40, y: 420 + 15 * step } } : {});
      const pictures = [
        ...[3, 2, 1].map((left) => picture(tumbling(dice, left))),
        ...[0, 1, 2, 3, 4].map((step) => picture(dice, arm(step))),
        ...[400, 300, 200].map((y) => picture(dice, { hand: { x: 360, y } })),
        picture([]),
      ];
      await stage.load(pictures);
      times.push(await page.evaluate(timeEntry, { frameMs: 100, atRest: 3 }));
      await table.expectThrow([...faces].sort().join(''));
      await table.tap('U');
      await stage.hold([]);
    }
    report(
      `Half a second's rest to entry, ${name}, median of 5`,
      percentile(times, 0.5),
      'ms',
      1000,
    );
    report(`Half a second's rest to entry, ${name}, slowest of 5`, Math.max(...times), 'ms');
  });
}

test.describe(() => {
  test.use({ deliberate: false });

  test('tap to paint while the camera reads', async ({ table, page }) => {
    const stage = await Stage.on(page);
    await table.start();
    await table.button('Camera').click();
    await stage.hold(thrown('111523', 1));
    await table.expectThrow('111235');
    const keeps = await table.button('Keep').all();
    await page.evaluate(timeClicks);
    await slowDown(page);
    const means = [];
    for (const state of ['on', 'off']) {
      const boxes = await Promise.all(keeps.map((keep) => keep.boundingBox()));
      const times = [];
      while (times.length < 40) {
        times.push(await clickAt(page, boxes[times.length % boxes.length]));
        await page.waitForTimeout(PAUSE_MS);
      }
      report(`Tap to paint, camera ${state}, median`, percentile(times, 0.5), 'ms');
      report(`Tap to paint, camera ${state}, 95th percentile`, percentile(times, 0.95), 'ms');
      means.push(times.reduce((sum, time) => sum + time) / times.length);
      await table.button('Camera').click();
    }
    report('Tap to paint, mean of 40, camera on over off', means[0] / means[1], 'times', 1.5);
  });
});
