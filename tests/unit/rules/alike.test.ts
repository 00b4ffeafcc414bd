import { expect, test } from 'vitest';
import { alikeTable, alikeWith, schemeOf, triples } from '$lib/rules/alike';
import { withoutImpossible } from '$lib/rules/possible';
import { PRESETS } from '$lib/rules/presets';

const under = (scheme) => ({ ...PRESETS.zilch, alike: alikeTable(triples(1000), scheme) });
const ones = (alike) => [3, 4, 5, 6].map((count) => alike[count][0]);

test.each([
  ['doubling', [300, 600, 1200, 2400]],
  ['adding', [300, 600, 900, 1200]],
  ['flat', [300, 1000, 2000, 3000]],
  ['none', [300, null, null, null]],
])('under %s, four to six 1s follow three 1s through all that is typed', (scheme, expected) => {
  const rules = under(scheme);
  for (const typed of [null, NaN, 3, 30, 300]) rules.alike = alikeWith(rules, triples(typed));
  expect([ones(rules.alike), schemeOf(rules)]).toEqual([expected, scheme]);
});

test('a table with no scheme keeps its own values', () => {
  expect(ones(alikeWith(PRESETS.farkel, triples(300)))).toEqual([300, 1000, 1500, 2000]);
});

test('rules for five dice keep their scheme, though they have no six alike', () => {
  expect(schemeOf(withoutImpossible({ ...under('doubling'), dice: 5 }))).toBe('doubling');
});
