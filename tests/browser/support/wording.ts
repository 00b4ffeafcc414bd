import { expect } from '@playwright/test';
import { PSEUDO } from '../../../scripts/words/pseudo-language.js';
import { allTexts, misfits } from './text-faults';

const LATIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const CYRILLIC = 'абцдефгхийклмнопярстувьчызАБЦДЕФГХИЙКЛМНОПЯРСТУВЬЧЫЗ';

/** What players type is put in another alphabet, to tell it from the app's own words. */
export const inCyrillic = (text) =>
  text.replace(/[a-z]/gi, (letter) => CYRILLIC[LATIN.indexOf(letter)]);

/** A name may be shortened, and so may a line that holds one too long for any screen. */
const mayBeCut = (text) =>
  !/[\p{Script=Latin}\d]/u.test(text) || text.includes(inCyrillic('Wolfeschlegel'));

/** The texts on a page that do not fit, and in the pseudo-language those that are hard-coded. */
export async function wordingFaults(page) {
  const isPseudo = (await page.locator('html').getAttribute('lang')) === PSEUDO;
  const texts = isPseudo ? await page.evaluate(allTexts) : [];
  return {
    cut: (await page.evaluate(misfits)).filter((text) => !mayBeCut(text)),
    hardCoded: texts.filter((text) => /[a-z]/i.test(text)),
  };
}

export async function expectWellWorded(page, screen) {
  expect.soft(await wordingFaults(page), screen).toEqual({ cut: [], hardCoded: [] });
}
