import { EIGHT, simulate } from '../../unit/support/simulate';
import { expect, test } from '../support/table';
import { misfits } from '../support/text-faults';

const tableOf = (count) =>
  simulate({ seed: 3, names: EIGHT.slice(0, count), until: (state) => state.round > 5 });

const totalSize = (page) =>
  page
    .getByTestId('standing-total')
    .first()
    .evaluate((total) => parseFloat(getComputedStyle(total).fontSize));

async function expectAllInView(page, count) {
  await expect(page.getByTestId('standing')).toHaveCount(count);
  for (const standing of await page.getByTestId('standing').all())
    await expect(standing).toBeInViewport({ ratio: 0.99 });
  await expect(page.getByRole('button', { name: /^Bank/ })).toBeInViewport({ ratio: 0.99 });
  expect(await page.evaluate(misfits)).toEqual([]);
}

test.use({ reducedMotion: 'reduce' });

for (const [width, height, count] of [
  [390, 664, 5],
  [360, 560, 3],
]) {
  test(`Large text enlarges the totals of ${count} at ${width} × ${height}`, async ({
    table,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await table.open(tableOf(count));
    await expectAllInView(page, count);
    const ordinary = await totalSize(page);
    await table.settings();
    await page.getByLabel('Large text').check();
    await table.button('Close').click();
    await expect.poll(() => totalSize(page)).toBeGreaterThan(ordinary);
    await expectAllInView(page, count);
  });
}

test('a tablet is all game when upright, and has the scoresheet alongside on its side', async ({
  table,
  page,
}) => {
  await page.setViewportSize({ width: 768, height: 1024 });
  await table.open(tableOf(8));
  await expectAllInView(page, 8);
  expect(await totalSize(page)).toBeGreaterThanOrEqual(44);
  await expect(page.getByRole('table')).toBeHidden();

  await page.setViewportSize({ width: 1180, height: 820 });
  await expect(page.getByRole('columnheader')).toHaveCount(9);
  const [, ...widths] = await page
    .getByRole('columnheader')
    .evaluateAll((all) => all.map(({ offsetWidth }) => offsetWidth));
  expect(Math.max(...widths) - Math.min(...widths)).toBeLessThanOrEqual(1);
});

test('a phone on its side has the standings on the left', async ({ table, page }) => {
  await page.setViewportSize({ width: 844, height: 340 });
  await table.open(tableOf(5));
  for (const keys of ['155234', 'P750']) {
    await table.keys(keys);
    await expectAllInView(page, 5);
  }
  const standings = await page.getByRole('list', { name: 'Standings' }).boundingBox();
  expect(standings.x + standings.width).toBeLessThan(
    (await table.button('Farkle').boundingBox()).x,
  );
});
