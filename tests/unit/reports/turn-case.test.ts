import { expect, test } from 'vitest';
import { pointsUnder, turnCaseOf } from '$lib/reports/turn-case';
import { dieReasons } from '$lib/scoring/die-reasons';
import { dieReasonText } from '$lib/words/referee';
import { start, taps } from '../support/table';

const caseOf = (text, changes) => turnCaseOf(taps(start('joey-bernie', 'AB', changes), text));

function reasons(text, changes) {
  const { rules, throws } = caseOf(text, changes);
  const { faces, setting, places } = throws.at(-1);
  const aside = places.groups.flatMap(({ keep }) => keep.faces);
  return dieReasons(rules, faces, setting, aside).map(dieReasonText);
}

const APART = 'because dice from different rolls don’t combine.';

test.each([
  ['444236 145', {}, [`The 4 doesn’t make four of a kind, ${APART}`]],
  ['444236 441', {}, [`The two 4s don’t make five of a kind, ${APART}`]],
  ['1 R 1 R 1', {}, [`The 1 scores, but not as three of a kind, ${APART}`]],
  [
    '444236 145',
    { extendAlike: true },
    ['The 4 joins those set aside, as your rules allow, for 600 more.'],
  ],
  ['444236 155 444', {}, []],
  ['12', {}, []],
  ['155566', {}, ['The two 6s don’t score alone, and aren’t part of a combination in this roll.']],
  [
    '15 R 2346',
    {},
    [
      'The dice on the table don’t count as straight 1–6, because they didn’t come in one roll.',
      'The 2, the 3, the 4, and the 6 don’t score alone, and aren’t part of a combination in this roll.',
    ],
  ],
])('after %s under %j, the referee says %j', (text, changes, said) => {
  expect(reasons(text, changes)).toEqual(said);
});

test.each([
  ['444236 146', {}, 500],
  ['444236 146', { extendAlike: true }, 1100],
  ['444236 426', {}, null],
  ['444236 426', { extendAlike: true }, 1000],
  ['444236 155 1', { extendAlike: true }, 700],
  ['123456 223466 15', {}, 1650],
  ['111555 223346', {}, 2500],
  ['111555 223346', { hotDice: 'mustRoll' }, null],
  ['111555 223346 122346', { hotDice: 'mustRoll' }, null],
  ['111552 3', {}, null],
  ['111552 3', { lastDieTries: 2 }, 1100],
])('%s would under %j stand at %s', (text, changes, points) => {
  const turn = caseOf(text);
  expect(pointsUnder({ ...turn.rules, ...changes }, turn, turn.throws.length - 1)).toBe(points);
});

test('a bust is lost only under an exact finish', () => {
  const turn = caseOf('=9950 B F 122346', { exactFinish: true });
  const under = (exactFinish) => pointsUnder({ ...turn.rules, exactFinish }, turn, 0);
  expect([under(true), under(false)]).toEqual([null, 100]);
});

test('a farkle is its own player’s, and a turn with no dice is no case', () => {
  expect(caseOf('444236 426')).toMatchObject({ name: 'A', points: 400, isLost: true });
  expect(['=500', '=500 B', 'F'].map((text) => caseOf(text))).toEqual([null, null, null]);
});
