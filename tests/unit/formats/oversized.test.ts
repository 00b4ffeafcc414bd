import { expect, test } from 'vitest';
import { packGame, unpackGame } from '$lib/formats/links/game-link';
import { readRulesQuery } from '$lib/formats/links/rules-link';
import { checkName } from '$lib/game/names';
import { rulesRefusalText } from '$lib/words/formats';
import { NOW, start, value } from '../support/table';

const names = (count) => Array.from({ length: count }, (_, index) => `P${index}`);

test.each([
  [
    'playerCount',
    { entries: names(3000).map((name) => ({ kind: 'join', player: name, name, at: NOW })) },
  ],
  ['taps', { draft: { player: 'A', taps: Array(200_000).fill(1).join(' '), times: [] } }],
])('a small link to a huge game is refused for its %s', async (cause, parts) => {
  const link = value(await packGame({ ...start(), ...parts }));
  expect((await unpackGame(link)).refusal.flaw.cause).toBe(cause);
});

test('a link longer than any game’s is refused', async () => {
  expect((await unpackGame(`4.3000000.${'A'.repeat(3e6)}`)).refusal.code).toBe('tooLarge');
});

test.each([
  [{ with: 'target:5000,'.repeat(1000) }, 'longer than any real one'],
  [{ rules: 'x'.repeat(1e5) }, `no rules called “${'x'.repeat(40)}…”`],
  [{ name: 'x'.repeat(1e5) }, '40 characters or fewer'],
])('an oversized rules link names its fault, case %#', (query, text) => {
  expect(rulesRefusalText(readRulesQuery(new URLSearchParams(query)).refusal)).toContain(text);
});

test('a very long name is refused for its length', () => {
  expect(checkName('x'.repeat(1e5), ['Ann'])).toMatchObject({ code: 'longName', length: 1e5 });
});
