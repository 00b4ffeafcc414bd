import { EIGHT, simulate } from '../../unit/support/simulate';
import { expect, test } from '../support/table';
import { misfits } from '../support/text-faults';

test.use({ reducedMotion: 'reduce' });
test.slow();

for (const [width, height] of [
  [360, 640],
  [640, 360],
  [768, 1024],
  [1280, 720],
]) {
  test(`eight players fit ${width} × ${height}, and the pad never moves`, async ({
    table,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await table.open(simulate({ seed: 3, names: EIGHT, until: (state) => state.final }));
    const pad = await table.button('Die 1').boundingBox();
    for (const taps of ['115234', '555', 'R', 'F115234', 'F115234']) {
      await table.keys(taps);
      await expect(table.text('rolling on wins')).toBeVisible();
      for (const part of [
        ...(await page.getByTestId('standing').all()),
        table.button('Advice'),
        table.button('Bank'),
        page.getByRole('heading', { name: '’s turn' }),
      ]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
      expect(await page.evaluate(misfits)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
      expect(await table.button('Die 1').boundingBox()).toEqual(pad);
    }
  });
}
