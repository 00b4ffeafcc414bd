import { SOURCE, languageTags } from '../../../scripts/words/languages.js';
import { PSEUDO } from '../../../scripts/words/pseudo-language.js';
import { axeFindings } from '../support/axe';
import { PROMISED_NAMES, expectUniqueNames } from '../support/promised-names';
import { tour } from '../support/screens';
import { expect, test } from '../support/table';
import { expectWellWorded, inCyrillic } from '../support/wording';

// A tour of every screen is slow, so each one checks all that it can.

test.use({ reducedMotion: 'reduce', actionTimeout: 30_000 });
test.describe.configure({ timeout: 600_000 });

async function expectAxeFindsNothing(page, screen) {
  // A control that happens to be half scrolled under a sticky footer is not too small.
  await page
    .locator('.footer')
    .evaluateAll((all) => all.forEach(({ style }) => (style.position = 'static')));
  expect.soft(await axeFindings(page), screen).toEqual([]);
  await page
    .locator('.footer')
    .evaluateAll((all) => all.forEach(({ style }) => (style.position = '')));
}

async function expectLargeControls(page, screen) {
  const small = await page
    .locator('a, button, input, select, summary')
    .filter({ visible: true })
    .evaluateAll((all) =>
      all
        .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
        .map((each) => each.outerHTML),
    );
  expect.soft(small, screen).toEqual([]);
}

test('on a phone every screen is well worded and accessible, with 44 px controls and unique promised names', async ({
  table,
  page,
}) => {
  const seen = [];
  const inspect = async (screen) => {
    await expectWellWorded(page, screen);
    await expectLargeControls(page, screen);
    seen.push(...(await expectUniqueNames(page, screen)));
    await expectAxeFindsNothing(page, screen);
  };
  await tour(table, inspect, inCyrillic);
  expect(PROMISED_NAMES.filter((name) => !seen.includes(name))).toEqual([]);
  expect(seen).toContain('Keep 1 5 5, 200 points');
});

test.describe('on a dark laptop, in the pseudo-language', () => {
  test.use({ language: PSEUDO, viewport: { width: 1280, height: 720 }, colorScheme: 'dark' });

  test('every screen is well worded and accessible', async ({ table, page }) => {
    const inspect = async (screen) => {
      await expectWellWorded(page, screen);
      await expectAxeFindsNothing(page, screen);
    };
    await tour(table, inspect, inCyrillic);
  });
});

for (const language of [PSEUDO, ...languageTags().filter((tag) => tag !== SOURCE)]) {
  test.describe(`on a phone in ${language}`, () => {
    // German has the longest labels, so it gets the narrowest phone.
    test.use({ language, viewport: { width: language === 'de' ? 320 : 360, height: 640 } });

    test('every screen is well worded', async ({ table, page }) => {
      await tour(table, (screen) => expectWellWorded(page, screen), inCyrillic);
    });
  });
}

test('at 200% text no screen scrolls sideways', async ({ table, page, context }) => {
  const session = await context.newCDPSession(page);
  await session.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await tour(table, async (screen) => {
    const excess = await page
      .locator('html, dialog')
      .evaluateAll((all) => Math.max(...all.map((each) => each.scrollWidth - each.clientWidth)));
    expect.soft(excess, screen).toBe(0);
  });
});
