import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { languageTags } from '../../../scripts/words/languages.js';
import { expect, test } from '../support/table';
import { speakerOf } from '../support/words';

/** For script, style and words, gzipped. A typeface comes on top. */
const LIMIT_KB = 250;

// A laptop fetches the most, since it shows the scoresheet beside the pad.
test.use({ viewport: { width: 1280, height: 720 } });

for (const tag of languageTags()) {
  test(`a whole first game in ${tag} fetches at most ${LIMIT_KB} kB`, async ({
    table,
    page,
    context,
  }) => {
    const say = speakerOf(tag);
    const paths = new Set();
    context.on('request', (request) => paths.add(new URL(request.url()).pathname));

    await page.goto(`/?lang=${tag}`);
    await table.link(say('home.newGame')).click();
    for (const number of [1, 2])
      await page.getByRole('textbox', { name: say('setup.seat', { number }) }).fill(`P${number}`);
    await table.button(say('setup.start')).click();
    await table.button(say('pad.die', { face: 1 })).click();
    await table.keys('11B F P20000B');
    // The chances of the final round come from the solvers' worker.
    await expect(page.getByTestId('standing-chance')).toHaveCount(2);
    await table.keys('F');
    await expect(table.button(say('result.rematch'))).toBeVisible();

    const files = [...paths].filter((path) => /\.(js|css)$/.test(path));
    expect(files).toContainEqual(expect.stringContaining('/workers/'));
    // A part that loads on demand could not try again for a stylesheet of its own.
    expect(files.filter((path) => path.endsWith('.css'))).toHaveLength(1);
    const bytes = files.map((path) => gzipSync(readFileSync(`build${path}`)).length);
    const kilobytes = bytes.reduce((sum, each) => sum + each) / 1000;
    console.log(`A first game in ${tag}: ${kilobytes} kB in ${files.length} files`);
    expect(kilobytes).toBeLessThanOrEqual(LIMIT_KB);
  });
}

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
