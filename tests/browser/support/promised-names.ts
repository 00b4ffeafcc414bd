import { expect } from '@playwright/test';

/** How the names begin that scripts find controls by. `docs/architecture.md` lists them. */
export const PROMISED_NAMES = [
  'Start game',
  ...[1, 2, 3, 4, 5, 6].map((face) => `Die ${face}`),
  'Roll on',
  'Bank',
  'Farkle',
  'Undo',
  'Advice',
  'Follow advice',
  'Take over',
  'Camera',
  'Read a photo',
  'Menu',
  'Invite',
  'End the sharing',
  'Keep sharing',
  'End the game',
  'Finish this round',
  'End now',
  'Abandon',
  'Start event',
  'Finish event',
  'Already recorded',
  'Another farkle',
  'Save and continue',
  'Export backup',
  'Import backup',
];

/** Those that the tour of the screens does not reach. */
const FURTHER_NAMES = ['Ask to keep score', 'Allow', 'Next game'];

const KEEP = /^Keep( [1-6])+, [\d,]+ points/;
const CONTROL = /- '?(?:button|link|checkbox|radio|switch|combobox|textbox|searchbox) "(.*?)"/g;

/** The promised names on a screen, and each set of controls whose names begin with the same one. */
export async function promisedNamesOn(page) {
  const snapshot = await page.locator('body').ariaSnapshot();
  const names = [
    ...Array.from(snapshot.matchAll(CONTROL), ([, name]) => name),
    ...(await page.locator('summary').filter({ visible: true }).allInnerTexts()),
  ];
  const keeps = names.flatMap((name) => KEEP.exec(name)?.[0] ?? []);
  const namesFrom = (start) => names.filter((name) => name.startsWith(start));
  const shown = [...PROMISED_NAMES, ...FURTHER_NAMES, ...keeps].filter(
    (start) => namesFrom(start).length > 0,
  );
  return { shown, clashes: shown.map(namesFrom).filter((same) => same.length > 1) };
}

/** Gives the promised names that are on the screen. */
export async function expectUniqueNames(page, screen) {
  const { shown, clashes } = await promisedNamesOn(page);
  expect.soft(clashes, screen).toEqual([]);
  return shown;
}
