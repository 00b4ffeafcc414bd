import { execFile } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';
import { PRESET_IDS } from '$lib/rules/presets';
import { longNames } from '../browser/events/organizer';

const run = promisify(execFile);
const PAPERS = ['iso_a4', 'na_letter'];
const SHEETS = ['rules', 'blank'].flatMap((screen) =>
  PRESET_IDS.map((id) => `/${screen}?rules=${id}`),
);

async function pagesOf(file) {
  const { stdout } = await run('pdfinfo', [file]);
  return Number(/Pages:\s+(\d+)/.exec(stdout)[1]);
}

async function printInWebKit(paths, baseURL, outputDir) {
  mkdirSync(outputDir, { recursive: true });
  const script = ['gjs', '-m', 'tests/other-browsers/print-in-webkit.js', outputDir];
  await run('xvfb-run', ['-a', ...script, ...paths.map((path) => baseURL + path)], {
    env: { ...process.env, HOME: outputDir, GTK_PRINT_BACKENDS: 'file' },
  });
}

test('in WebKit, each table’s card has a page of its own, and the standings have every name whole', async ({
  baseURL,
}, { outputDir }) => {
  const names = longNames(24);
  const event = `/event/new?players=${encodeURIComponent(names)}&rules=zilch`;
  await printInWebKit(
    [`${event}&size=4&sheet=cards`, `${event}&size=8&sheet=cards`, `${event}&sheet=standings`],
    baseURL,
    outputDir,
  );
  // Neither the typeface's figures nor its spaces can be read back from WebKit's PDF.
  const letters = (text) => text.replace(/[\d ]/g, '');
  const textOf = async (file) =>
    letters((await run('pdftotext', ['-raw', `${outputDir}/${file}.pdf`, '-'])).stdout);
  for (const paper of PAPERS) {
    for (const [index, count] of [6, 3].entries()) {
      const pages = (await textOf(`${index}-${paper}`)).split('\f').slice(0, -1);
      // A card begins with the first and ends with the second.
      const marks = pages.map((page) =>
        page
          .match(/Scanthis|Total/g)
          ?.sort()
          .join(),
      );
      expect(marks).toEqual(Array(count).fill('Scanthis,Total'));
    }
    const standings = await textOf(`2-${paper}`);
    expect(names.filter((name) => !standings.includes(letters(name)))).toEqual([]);
  }
});

test('in WebKit, with Large text, every rule card and blank sheet prints on one page', async ({
  baseURL,
}, { outputDir }) => {
  // French has the longest rules, and Zilch the longest scoring table.
  const sheets = [...SHEETS, '/rules?rules=zilch&lang=fr', '/blank?rules=zilch&lang=fr'];
  await printInWebKit(sheets, baseURL, outputDir);
  for (const [index, sheet] of sheets.entries()) {
    for (const paper of PAPERS)
      expect.soft(await pagesOf(`${outputDir}/${index}-${paper}.pdf`), `${sheet} ${paper}`).toBe(1);
  }
});
