import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { readRulesQuery, rulesQuery, sentRulesQuery } from '$lib/formats/links/rules-link';
import { EXTRAS_OFF, rulesKey } from '$lib/rules/keys';
import { PRESETS } from '$lib/rules/presets';
import { rulesRefusalText } from '$lib/words/formats';
import { SEEDED, anyRules } from '../support/arbitraries';
import { value } from '../support/table';

const open = (search) => readRulesQuery(new URLSearchParams(search));
const sent = (rules) =>
  String(new URLSearchParams(Object.entries(sentRulesQuery(rules)).filter(([, text]) => text)));

test('a link carries only what differs from a preset, by name', () => {
  expect(sent(PRESETS.zilch)).toBe('rules=zilch');
  expect(
    rulesQuery({ ...PRESETS.boxed, target: 5000, streak: { length: 3, penalty: 500 } }),
  ).toEqual({
    rules: 'boxed',
    with: 'streak:3x500,target:5000',
  });
});

test('a link holds any rules, has no long run, and says when it is cut', () => {
  fc.assert(
    fc.property(anyRules, fc.nat(), (rules, place) => {
      const link = sent(rules);
      expect(value(open(link))).toEqual(rules);
      expect(link).not.toMatch(/[\w-]{250}/);
      const plain = decodeURIComponent(link);
      expect(open(plain.slice(0, 2 + (place % (plain.length - 2)))).refusal.code).toBe('cutShort');
    }),
    SEEDED,
  );
});

test.each([
  [
    'rules=boxed&with=wildOnes:yes',
    '“wildOnes”, that this version of the app doesn’t know. Update the app',
  ],
  ['with=ending:suddenDeath', '“suddenDeath” isn’t a choice for the rule “ending”'],
  ['with=target', '“” isn’t a choice for the rule “target”'],
  ['with=__proto__:1', '“__proto__”, that this version of the app doesn’t know'],
  ['with=target:125', '“target” can’t be used. Must be from 500 to 100,000'],
  ['v=3.5&rules=boxed', 'newer version'],
  ['rules=3.abc', 'newer version'],
  ['rules=yahtzee', 'no rules called “yahtzee”'],
])('%s is refused with the cause', (search, cause) => {
  expect(rulesRefusalText(open(search).refusal)).toContain(cause);
});

test('a rule that is added later leaves rule sets as they were while it is off', () => {
  const before = rulesKey(PRESETS.boxed);
  EXTRAS_OFF.wildOnes = false;
  onTestFinished(() => delete EXTRAS_OFF.wildOnes);
  expect(rulesKey({ ...PRESETS.boxed, wildOnes: false })).toBe(before);
  expect(rulesKey({ ...PRESETS.boxed, wildOnes: true })).not.toBe(before);
});
