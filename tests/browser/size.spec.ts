import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from './table';

const BUDGET_KB = 130;

// The service worker fetches the other screens when the page is idle, which holds up nothing.
test.use({ serviceWorkers: 'block', viewport: { width: 1280, height: 720 } });

test(`script and style up to the first die are within ${BUDGET_KB} kB`, async ({ table, page }) => {
  const paths = new Set();
  page.on('request', (request) => paths.add(new URL(request.url()).pathname));
  await page.goto('/');
  await table.link('New game').click();
  for (const seat of [1, 2])
    await page.getByRole('textbox', { name: `Player ${seat}` }).fill(`P${seat}`);
  await table.button('Start game').click();
  await table.tap('1');
  await expect(page.getByTestId('roll-value')).toBeVisible();
  const files = [...paths].filter(
    (path) => /\.(js|css)$/.test(path) && !path.includes('/workers/'),
  );
  const size =
    files.reduce((sum, path) => sum + gzipSync(readFileSync(`build${path}`)).length, 0) / 1000;
  console.log(`To the first die: ${size.toFixed(1)} kB gzipped, in ${files.length} files`);
  expect(size).toBeLessThanOrEqual(BUDGET_KB);
});
