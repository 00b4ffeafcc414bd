import { describe, expect, test } from 'vitest';
import { alikeTable, triples } from '$lib/rules/alike';
import { PRESETS } from '$lib/rules/presets';
import { FACES, parseFaces } from '$lib/scoring/dice';
import { checkKeep, legalKeeps } from '$lib/scoring/keeps';
import keeps from '../../cases/keeps.json';
import totals from '../../cases/totals.json';

const keepsOf = (rules, roll) =>
  Object.fromEntries(
    legalKeeps(rules, parseFaces(roll)).map((keep) => [keep.faces.join(''), keep.points]),
  );
const house = (changes) => ({ ...PRESETS['joey-bernie'], ...changes });

test.each(keeps.cases)('$rules: every keep of $roll', ({ rules, roll, keeps }) => {
  expect(keepsOf(PRESETS[rules], roll)).toEqual(keeps);
});

test.each(totals.cases)('$rules: sums over every ordered throw', ({ rules, ...expected }) => {
  const sums = { farkles: [], legalKeeps: [], bestPoints: [] };
  let throws = [[]];
  for (let dice = 1; dice <= 6; dice++) {
    throws = throws.flatMap((faces) => FACES.map((face) => [...faces, face]));
    const all = throws.map((faces) => legalKeeps(PRESETS[rules], faces));
    sums.farkles.push(all.filter((each) => each.length === 0).length);
    sums.legalKeeps.push(all.reduce((sum, each) => sum + each.length, 0));
    sums.bestPoints.push(all.reduce((sum, each) => sum + (each[0]?.points ?? 0), 0));
  }
  expect(sums).toEqual(expected);
});

describe('house rules', () => {
  test('alike dice that may not be split score as one group', () => {
    expect(keepsOf(house({ splitAlike: false }), '111123')).toEqual({
      1: 100,
      11: 200,
      111: 1000,
      1111: 1000,
    });
  });

  test('alike dice with no value as a group still score in parts', () => {
    const rules = house({ splitAlike: false, alike: alikeTable(triples(1000), 'none') });
    expect(keepsOf(rules, '111123')[1111]).toBe(1100);
    expect(keepsOf(rules, '222234')).toEqual({ 222: 200 });
  });

  test('a full house combines with a single', () => {
    expect(keepsOf(house({ fullHouse: 750 }), '222331')[122233]).toBe(850);
  });

  test('no score needs a whole throw of six and keeps them all', () => {
    expect(keepsOf(PRESETS.zilch, '22334')).toEqual({});
    expect(checkKeep(PRESETS.zilch, parseFaces('223346'), parseFaces('223346')).ok).toBe(true);
    expect(checkKeep(PRESETS.zilch, parseFaces('223346'), parseFaces('22')).ok).toBe(false);
  });
});

test.each([
  ['222566', '22256', { code: 'doesNotScore', faces: [6] }],
  ['222566', '225', { code: 'doesNotScore', faces: [2, 2] }],
  ['222566', '15', { code: 'notThrown', faces: [1] }],
  ['222566', '55', { code: 'notThrown', faces: [5] }],
  ['222566', '', { code: 'nothingKept' }],
])('from %s, keeping "%s" is refused with the dice at fault', (roll, kept, refusal) => {
  expect(checkKeep(house({}), parseFaces(roll), parseFaces(kept))).toEqual({ ok: false, refusal });
});
