import { readFileSync } from 'node:fs';
import { expect, test } from '../support/table';

test.use({ viewport: { width: 1280, height: 720 } });

test(
  'a game fetches nothing of the camera, of sharing or of another language',
  { tag: '@main' },
  async ({ table, page }) => {
    const paths = new Set();
    page.on('request', (request) => paths.add(new URL(request.url()).pathname));
    await table.start();
    await page.reload();
    await table.tap('1');
    await expect(table.button('Bank 100')).toBeVisible();

    const files = [...paths].filter((path) => /\.(js|css)$/.test(path));
    const isForSharing = (path) => /mqtt|scrypt/.test(readFileSync(`build${path}`, 'utf8'));
    expect(files.filter((path) => path.includes('/camera') || isForSharing(path))).toEqual([]);
    expect(files.filter((path) => /\/chunks\/[a-z]{2}\./.test(path))).toEqual([
      expect.stringContaining('/en.'),
    ]);
  },
);
