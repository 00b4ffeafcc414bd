import { execFile } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';
import { PRESET_IDS } from '$lib/rules/presets';

const run = promisify(execFile);
const SHEETS = ['rules', 'blank'].flatMap((screen) =>
  PRESET_IDS.map((id) => `/${screen}?rules=${id}`),
);

async function pagesOf(file) {
  const { stdout } = await run('pdfinfo', [file]);
  return Number(/Pages:\s+(\d+)/.exec(stdout)[1]);
}

test('in WebKit, with Large text, every rule card and blank sheet prints on one page', async ({
  baseURL,
}, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  // French has the longest rules, and Zilch the longest scoring table.
  const sheets = [...SHEETS, '/rules?rules=zilch&lang=fr', '/blank?rules=zilch&lang=fr'];
  const script = ['gjs', '-m', 'tests/other-browsers/print-in-webkit.js', outputDir];
  await run('xvfb-run', ['-a', ...script, ...sheets.map((path) => baseURL + path)], {
    env: { ...process.env, HOME: outputDir, GTK_PRINT_BACKENDS: 'file' },
  });
  for (const [index, sheet] of sheets.entries()) {
    for (const paper of ['iso_a4', 'na_letter'])
      expect.soft(await pagesOf(`${outputDir}/${index}-${paper}.pdf`), `${sheet} ${paper}`).toBe(1);
  }
});
