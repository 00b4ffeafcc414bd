import { ENGINES, test } from './engines';

const HAS_FRENCH = `caches.keys().then(([name]) => caches.open(name)).then((cache) => cache.keys())
  .then((files) => files.some(({ url }) => url.includes('/chunks/fr.')))`;
/** A worker stops installing only when it has stored the last of its files. */
const IS_INSTALLING = 'navigator.serviceWorker.ready.then(({ installing }) => installing !== null)';

for (const engine of ENGINES) {
  test(`${engine} changes language in mid-game, and plays on in it offline`, async ({
    newPlayer,
    host,
  }) => {
    const player = await newPlayer(engine);
    const { shows, press, keys } = player;
    await player.visit(`${host.url}new/?players=Ann,Bo&lang=de`);
    await press('Spiel starten');
    await shows('Ann ist dran');
    await keys('P2500B');
    await shows('2.500');

    const game = await player.address();
    await player.poll('navigator.serviceWorker.controller?.state').toBe('activated');
    await player.visit(game.replace('game?id', 'language?game'));
    await press('Français');
    await shows(/2\s500/);
    await player.poll(HAS_FRENCH).toBe(true);
    await player.poll(IS_INSTALLING).toBe(false);
    await host.stop();
    await player.visit(`${host.url}referee?dice=222`);
    await shows('brelan de 2');

    await player.visit(game);
    await shows(/2\s500/);
    await keys('P750B');
    await player.expectTexts('standing-total', ['2\u202f500', '750']);
    await player.reload();
    await player.expectTexts('standing-total', ['2\u202f500', '750']);
  });
}
