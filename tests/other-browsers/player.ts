import { expect as baseExpect } from '@playwright/test';

/** Long enough for two browsers and a solver that share a busy processor. */
export const expect = baseExpect.configure({ timeout: 45_000 });

/** A script clicks faster than a person decides, which the app would take for a double tap. */
function setClickTime(value) {
  Object.defineProperty(MouseEvent.prototype, 'timeStamp', { value, configurable: true });
}

/** What a player does and sees, in a browser that is driven by either means. */
export function playerOn(browser, home) {
  let clicks = 0;
  // Nothing can be read while one page gives way to the next, which is no reason to stop waiting.
  const poll = (expression) =>
    expect.poll(() => browser.read(expression).catch((error) => error), { intervals: [100] });

  /** Buttons, links and fields, by the words that their names begin with. */
  async function press(...names) {
    for (const name of names) {
      clicks += 1;
      await browser.read(`(${setClickTime})(${clicks * 1000})`);
      await browser.click(
        `//*[self::button or self::a or self::input][starts-with(@aria-label, "${name}") or starts-with(normalize-space(), "${name}")]`,
      );
    }
  }
  const shows = (text) => poll('document.body.innerText').toMatch(text);
  const textsOf = (testId) =>
    `[...document.querySelectorAll('[data-testid=${testId}]')].map((each) => each.textContent.trim())`;

  return {
    ...browser,
    press,
    shows,
    poll,
    visit: (path) => browser.goto(new URL(path, home).href),
    address: () => browser.read('location.href'),
    dice: (faces) => press(...[...faces].map((face) => `Die ${face}`)),
    texts: (testId) => browser.read(textsOf(testId)),
    expectTexts: (testId, texts) => poll(textsOf(testId)).toEqual(texts),
    expectTotals: (...totals) =>
      poll(textsOf('standing-total')).toEqual(totals.map((total) => total.toLocaleString('en'))),
    /** A phone takes no taps for a moment after another phone's action. */
    waitOutHold: () =>
      poll('document.body.innerText').not.toMatch(/is entering this turn|has just ended the turn/),
    async start(query = 'players=Ann,Bo') {
      await browser.goto(new URL(`new?${query}`, home).href);
      await press('Start game');
      await shows('Ann’s turn');
    },
  };
}
