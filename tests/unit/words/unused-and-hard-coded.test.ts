import { readFileSync } from 'node:fs';
import { ESLint } from 'eslint';
import { describe, expect, test } from 'vitest';
import { listFiles } from '../../../scripts/build/list-files.js';
import { readCatalogue } from '../../../scripts/words/languages.js';
import { unusedMessages } from '../../../scripts/words/unused-messages.js';

test('every message is used', () => {
  const files = listFiles('src').filter((file) => /\.(ts|svelte)$/.test(file));
  const source = files.map((file) => readFileSync(`src/${file}`, 'utf8')).join('\n');
  expect(unusedMessages(readCatalogue(), source)).toEqual([]);
});

test('a message is found unused where nothing imports its section, or writes its name', () => {
  const catalogue = { pad: { bank: 'a', state: { live: 'b', gone: 'c' } }, old: { bank: 'd' } };
  const source = "import t from '$messages/pad'; t.bank; t.state['live']; old;";
  expect(unusedMessages(catalogue, source)).toEqual(['pad.state.gone', 'old.bank']);
});

describe('the linter', () => {
  const linter = new ESLint();

  test.each([
    ['text.ts', "export const text = 'Nothing to undo';", 1],
    ['text.ts', 'export const text = `Only ${Math.PI} more`;', 1],
    ['text.ts', 'export const text = `${Math.PI} is too many.`;', 1],
    ['Text.svelte', '<p>Bank</p>', 1],
    ['Text.svelte', '<button aria-label="Bank"></button>', 1],
    ['Text.svelte', "<p>{Math.PI ? 'Roll on' : ''}</p>", 1],
    ['text.ts', "export const classes = 'button primary';", 0],
    ['text.ts', "throw new Error('No such seat');", 0],
  ])('finds hard-coded words in %s: %s', async (file, code, count) => {
    const [{ messages }] = await linter.lintText(code, {
      filePath: `src/lib/ui/kit/controls/${file}`,
    });
    expect(messages.map(({ message }) => message)).toEqual(
      Array(count).fill(expect.stringContaining('Words belong in the catalogue')),
    );
  });
});
