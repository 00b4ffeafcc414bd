import { describe, expect, test } from 'vitest';
import { regionalLocale } from '$lib/words/region';
import { readFigure } from '$lib/words/figures';
import { OFFERED, nearestLanguage } from '$lib/words/offered';
import { languageTags, readCatalogue } from '../../../scripts/words/languages.js';
import { pseudoCatalogue } from '../../../scripts/words/pseudo-language.js';
import { translationFaults } from '../../../scripts/words/translation-faults.js';

const english = readCatalogue();

test('every file in the folder is a language on offer', () => {
  expect(OFFERED).toEqual(languageTags());
  expect(OFFERED).toEqual(expect.arrayContaining(['de', 'en', 'es', 'fr', 'pl']));
});

test.each([
  ['de-AT', 'de'],
  ['PL', 'pl'],
  ['en-xa', 'en-XA'],
  ['en-GB', 'en'],
  ['ja-JP', undefined],
  ['', undefined],
])('the nearest language to "%s" is %s', (locale, tag) => {
  expect(nearestLanguage(locale)).toBe(tag);
});

test.each(languageTags())('%s has every message, and no others', (tag) => {
  expect(translationFaults(readCatalogue(tag), english)).toEqual([]);
});

test('the pseudo-language keeps every blank', () => {
  expect(translationFaults(pseudoCatalogue(english), english)).toEqual([]);
});

describe('a translation is refused, with the cause', () => {
  const original = '<b>{name}</b>: {dice, plural, one {# die} other {# dice}}';
  const faultsOf = (say) =>
    translationFaults(
      { language: { locale: 'pl' }, ...say },
      { language: { locale: 'en' }, say: original },
    );

  test.each([
    [undefined, 'is missing'],
    [' ', 'is empty'],
    ['{name', 'is not valid ICU'],
    ['<b>{name}</b> {dice, number} #', 'would show a #'],
    ['<b>{who}</b> {dice, number}', 'needs these blanks: dice, name'],
    ['{name} {dice, number}', 'needs these tags: b'],
    ['<b>{name}</b> {dice}', 'must treat {dice} as a number'],
    ['<b>{name, number}</b> {dice, number}', 'must treat {name} as text'],
    ['<b>{name}</b> {dice, plural, one {a} other {b}}', 'needs the plural forms many, one, few'],
    ['<b>{name}</b> {dice, plural, two {a} other {b}}', 'the plural form "two"'],
  ])('%s', (say, cause) => {
    expect(faultsOf(say === undefined ? {} : { say })).toEqual([expect.stringContaining(cause)]);
  });

  test('a message that the app does not have', () => {
    const say = '<b>{name}</b> {dice, plural, one {a} few {b} other {c}}';
    expect(faultsOf({ say, extra: 'x' })).toEqual(['extra is not a message of the app.']);
  });
});

test.each(languageTags())('a figure is read back as %s writes it', (tag) => {
  const written = new Intl.NumberFormat(readCatalogue(tag).language.locale);
  const figures = [50, 1500, 10_000, 100_000];
  expect(figures.map((each) => readFigure(written.format(each)))).toEqual(figures);
  expect(readFigure(written.format(1.5))).toBeNaN();
});

test.each([
  ['en-US', 'en-US'],
  ['nl-NL', 'nl-NL'],
  ['fr-FR', 'en-US'],
  ['C', 'en-US'],
  ['en-US@posix', 'en-US'],
])('in English, a device set to %s gets the dates of %s', (device, expected) => {
  expect(regionalLocale(device)).toBe(expected);
});
