import { expect, test } from 'vitest';
import { namesIn } from '$lib/game/name-list';
import { startOfTonight } from '$lib/reports/people/season';
import { USUAL_ANSWERS, houseRulesFor, presetsFitting } from '$lib/rules/find-rules';
import { ruleProblems } from '$lib/rules/validation';
import { legalKeeps } from '$lib/scoring/keeps';

test.each([
  ['joey-bernie', 1000, 1500, 'flat', 500],
  ['farkel', 1000, 500, 'flat', null],
  ['boxed', 300, 1500, 'flat', 500],
  ['zilch', 1000, 1500, 'doubling', null],
  ['tavern', 1000, null, 'doubling', null],
  ['ten-rounds', 1000, 750, 'doubling', null],
  ['five-dice', 1000, null, 'none', 350],
  ['zehntausend', 1000, 1500, 'doubling', null],
])('the four answers of %s find it', (id, threeOnes, threePairs, fourAlike, openingScore) => {
  const twins = ['zilch', 'zehntausend'];
  expect(presetsFitting({ threeOnes, threePairs, fourAlike, openingScore })).toEqual(
    twins.includes(id) ? twins : [id],
  );
});

test('a question that is skipped rules nothing out', () => {
  expect(presetsFitting({ threeOnes: 300 })).toEqual(['boxed']);
});

test('every set of answers gives rules that score as the table said', () => {
  const fours = { flat: 1000, doubling: 800, none: 400 };
  for (const threeOnes of USUAL_ANSWERS.threeOnes)
    for (const threePairs of USUAL_ANSWERS.threePairs)
      for (const fourAlike of USUAL_ANSWERS.fourAlike)
        for (const openingScore of USUAL_ANSWERS.openingScore) {
          const rules = houseRulesFor({ threeOnes, threePairs, fourAlike, openingScore });
          const worth = (...faces) => legalKeeps(rules, faces)[0]?.points ?? null;
          expect(ruleProblems(rules)).toEqual({});
          expect([
            worth(1, 1, 1),
            worth(2, 2, 3, 3, 4, 4),
            worth(4, 4, 4, 4),
            worth(4, 4, 4, 4, 2, 2),
            worth(2, 2, 2, 3, 3, 3),
            rules.openingScore,
          ]).toEqual([
            threeOnes,
            threePairs,
            fours[fourAlike],
            fours[fourAlike],
            500,
            openingScore,
          ]);
        }
});

test.each([
  'Ann\nGrandpa Joe\nCy',
  'Ann\r\n\r\n Grandpa  Joe \r\nCy\r\n',
  'Ann\tGrandpa Joe\tCy',
  'Ann, Grandpa Joe, Cy',
  'Ann;Grandpa Joe;Cy;',
  'Ann, Grandpa Joe and Cy',
  'Ann, Grandpa Joe, and Cy',
  'Ann,\nGrandpa Joe,\nCy',
  '1. Ann\n2) Grandpa Joe\n3. Cy',
  '- Ann\n• Grandpa Joe\n* Cy',
])('%j is a list of three names', (text) => {
  expect(namesIn(text)).toEqual(['Ann', 'Grandpa Joe', 'Cy']);
});

test.each([
  ['Mom and Dad', ['Mom and Dad']],
  ['Smith, Ann\nJones, Cy', ['Smith, Ann', 'Jones, Cy']],
])('%j stays %j', (text, names) => {
  expect(namesIn(text)).toEqual(names);
});

test.each([
  [new Date(2026, 5, 6, 22), new Date(2026, 5, 6, 5)],
  [new Date(2026, 5, 7, 1), new Date(2026, 5, 6, 5)],
  [new Date(2026, 5, 7, 9), new Date(2026, 5, 7, 5)],
])('at %s, tonight began at %s', (now, start) => {
  expect(startOfTonight(now.getTime())).toBe(start.getTime());
});
