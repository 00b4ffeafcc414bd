import { expect, test } from '@playwright/test';
import { openFirefox } from './firefox';
import { playerOn } from './player';
import { openWebKit } from './webkit';

for (const [name, open] of [
  ['Firefox', openFirefox],
  ['WebKit', openWebKit],
]) {
  test(`a whole game in ${name}`, async ({ baseURL }) => {
    const browser = await open();
    const { shows, press } = playerOn(browser);
    const dice = (faces) => press(...[...faces].map((face) => `Die ${face}`));
    try {
      await browser.goto(`${baseURL}/new?players=Ann,Bo&advice=on`);
      await press('Start game');
      await dice('111523');
      await shows(/olling on averages [\d,]+/);
      await press('Bank');
      await dice('22');
      const game = await browser.read('location.href');
      await browser.goto(game);
      await shows('4 more to tap');
      await dice('3466');
      await shows('Farkle!');

      await press('Scoresheet');
      await shows('Tap a turn');
      await press('Round 1, Ann', 'Correct this turn');
      await browser.keys('P2000B');
      await shows(/Ann: total\s+1,050\s+2,000/);

      await press('Apply correction', 'Back to the game');
      await shows(/^Ann’s turn$/m);
      await browser.keys('P8000B');
      await shows(/needs 10,050/);
      await shows('>99%');
      await press('Farkle');
      await shows('Ann wins with 10,000');

      await browser.goto(game.replace('/game', '/review'));
      await shows('Luck and choices');
      await browser.goto(game.replace('/game', '/share'));
      await shows('Copy link');
      await browser.goto(await browser.read('document.querySelector("textarea").value'));
      await press('Save to my games');
      await shows('Rematch');
      await browser.goto(`${baseURL}/history`);
      await shows('Ann wins');
      await expect
        .poll(() => browser.read('navigator.serviceWorker.controller?.state'))
        .toBe('activated');
    } finally {
      await browser.close();
    }
  });
}
