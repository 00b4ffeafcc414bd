import { test } from '@playwright/test';
import { openFirefox } from './firefox';
import { playerOn } from './player';
import { openWebKit } from './webkit';

test('Firefox keeps score, and WebKit follows and enters a turn', async ({ baseURL }) => {
  const [firefox, webkit] = await Promise.all([openFirefox(), openWebKit()]);
  const [ann, bo] = [firefox, webkit].map(playerOn);
  try {
    await firefox.goto(`${baseURL}/new?players=Ann,Bo`);
    await ann.press('Start game', 'Menu', 'Invite');
    await ann.shows('Nobody has joined yet');
    await webkit.goto(
      await firefox.read('document.querySelector("[data-testid=live-link]").textContent'),
    );
    await bo.press('Ask to keep score');
    await ann.press('Allow', 'Close');
    await bo.shows('Roll on');
    await webkit.keys('P750B');
    await ann.shows('Ann banked 750');
    await ann.press('Farkle');
    await bo.shows('Farkle!');
  } finally {
    await Promise.all([firefox.close(), webkit.close()]);
  }
});
