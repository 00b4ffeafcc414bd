import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { languageTags } from '../../scripts/words/languages.js';
import { expect, test } from '../browser/support/table';
import { speakerOf } from '../browser/support/words';
import { report } from './report';

const BUDGET_KB = 210;

// A laptop fetches the most, since it shows the scoresheet beside the pad.
test.use({ viewport: { width: 1280, height: 720 } });

for (const tag of languageTags()) {
  test(`what a whole first game fetches in ${tag}`, async ({ table, page, context }) => {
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
    const bytes = files.map((path) => gzipSync(readFileSync(`build${path}`)).length);
    const kilobytes = bytes.reduce((sum, each) => sum + each) / 1000;
    report(`A first game in ${tag}, ${files.length} files, gzipped`, kilobytes, 'kB', BUDGET_KB);
  });
}
