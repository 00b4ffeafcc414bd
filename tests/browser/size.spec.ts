import { expect, test } from './table';

// The service worker fetches the other screens when the page is idle, which holds up nothing.
test.use({ serviceWorkers: 'block', viewport: { width: 1280, height: 720 } });

function watchFiles(page) {
  const paths = new Set();
  page.on('request', (request) => paths.add(new URL(request.url()).pathname));
  return () => [...paths].filter((path) => /\.(js|css)$/.test(path) && !path.includes('/workers/'));
}

test('a game opened by its address fetches nothing of the camera or of sharing', async ({
  table,
  page,
}) => {
  await table.start();
  const fetched = watchFiles(page);
  await page.reload();
  await expect(page.getByTestId('roll-value')).toBeVisible();
  expect(fetched().filter((path) => /\/(camera|sharing)/.test(path))).toEqual([]);
});
