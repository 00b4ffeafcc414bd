import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isListing } from '$lib/formats/restore';
import { rulesKey } from '$lib/rules/keys';
import { PRESETS } from '$lib/rules/presets';
import { ruleProblems } from '$lib/rules/validation';
import { listingOf } from '$lib/storage/database/stored-games';
import { withFreeName } from '$lib/storage/library/rule-set-names';
import { distinctLabels, labelsText, rulesName } from '$lib/words/rules';
import { SEEDED, anyRules } from '../support/arbitraries';
import { start } from '../support/table';

const boxed = (changes) => ({ ...PRESETS.boxed, ...changes });

test.each([
  [{}, 'Boxed Farkle'],
  [{ target: 5000 }, 'Boxed Farkle (play to 5,000)'],
  [{ rounds: 10 }, 'Boxed Farkle (play 10 rounds)'],
  [{ target: 5000, threePairs: 750 }, 'Boxed Farkle (three pairs for 750, play to 5,000)'],
])('Boxed Farkle with %j is %s, in lists too', (changes, label) => {
  const listing = listingOf(start(boxed(changes)));
  expect([rulesName(boxed(changes)), labelsText(listing.ruleSets)]).toEqual([label, label]);
  expect(isListing(listing)).toBe(true);
});

test('rules that play differently never share a label, and can be saved under a name', () => {
  const swapped = (row) => boxed({ alike: { ...PRESETS.boxed.alike, 3: [300, ...row, 500, 600] } });
  const all = [
    swapped([200, 400, 300]),
    swapped([200, 350, 300]),
    ...fc.sample(anyRules, { ...SEEDED, numRuns: 300 }),
  ].map((rules) => ({ ...rules, name: null }));
  const distinct = [...new Map(all.map((rules) => [rulesKey(rules), rules])).values()];
  expect(new Set(distinct.map(rulesName)).size).toBe(distinct.length);
  expect(
    distinct.map((rules) => ruleProblems(withFreeName(rules, [])).name).filter(Boolean),
  ).toEqual([]);
});

test('a stored listing that says only “changed” is made again', () => {
  const ruleSets = [{ preset: 'boxed', changed: true }];
  expect(isListing({ ...listingOf(start('boxed')), ruleSets })).toBe(false);
});

test('house rules of one name are told apart where they are listed together', () => {
  const games = [3000, 5000, 5000].map((target) =>
    listingOf(start(boxed({ name: 'Cabin', target }))),
  );
  const labels = (some) => [...distinctLabels(some.map((game) => [game.rulesId, game])).values()];
  expect(labels(games.slice(1))).toEqual(['Cabin']);
  expect([...new Set(labels(games))]).toEqual(
    Array(2).fill(expect.stringMatching(/^Cabin, variant/)),
  );
});
