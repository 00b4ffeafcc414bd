import { expect } from '@playwright/test';

/** What a player does, in a browser that is driven by either means. */
export function playerOn(browser) {
  return {
    shows: (text) =>
      expect.poll(() => browser.read('document.body.innerText'), { timeout: 15_000 }).toMatch(text),
    async press(...names) {
      for (const name of names) {
        await browser.click(
          `//*[self::button or self::a][starts-with(@aria-label, "${name}") or starts-with(normalize-space(), "${name}")]`,
        );
      }
    },
  };
}
