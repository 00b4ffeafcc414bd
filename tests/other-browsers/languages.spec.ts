import { expect, test } from '@playwright/test';
import { startStaticHost } from '../browser/support/static-host';
import { openFirefox } from './firefox';
import { playerOn } from './player';
import { openWebKit } from './webkit';

for (const [name, open] of [
  ['Firefox', openFirefox],
  ['WebKit', openWebKit],
]) {
  test(`${name} changes language in mid-game, and has it offline`, async () => {
    const host = await startStaticHost('/farkle');
    const browser = await open();
    const { shows, press } = playerOn(browser);
    try {
      await browser.goto(`${host.url}new/?players=Ann,Bo&lang=de`);
      await press('Spiel starten');
      await shows('Ann ist dran');
      await browser.keys('P2500B');
      await shows('2.500');

      await browser.goto((await browser.read('location.href')).replace('game?id', 'language?game'));
      await press('Français');
      await shows(/2\s500/);
      const stored = `caches.keys().then(([name]) => caches.open(name)).then((cache) => cache.keys())
        .then((files) => files.some(({ url }) => url.includes('/chunks/fr.')))`;
      await expect.poll(() => browser.read(stored), { timeout: 30_000 }).toBe(true);
      await host.stop();
      await browser.goto(`${host.url}referee?dice=222`);
      await shows('brelan de 2');
    } finally {
      await Promise.all([browser.close(), host.stop()]);
    }
  });
}
