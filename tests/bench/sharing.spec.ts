import { replay } from '$lib/game/replay/replay';
import { expect, test } from '../browser/sharing/phones';
import { headlessWatcher } from '../browser/sharing/headless';
import { LONG, percentile, report, reportTime } from './report';
import { slowDown } from './slow-down';
import { atTurn, PAUSE_MS, playerAt, timeClicks } from './taps';

test.use({ deliberate: false });

const FOLLOWERS = 8;
const totalsOf = ({ game }) => replay(game).players.map(({ total }) => total);

/** Notes when each change of the turn in progress has been painted. */
function timeChanges() {
  window.shownAt = [];
  const note = () => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => window.shownAt.push(Date.now());
    port2.postMessage(null);
  };
  const turn = document.querySelector('[aria-label="This turn"]');
  new MutationObserver(() => requestAnimationFrame(note)).observe(turn, {
    subtree: true,
    childList: true,
    characterData: true,
    attributes: true,
  });
}

async function scorekeeper(newPhone, game) {
  const phone = await newPhone();
  await phone.page.addInitScript(timeClicks);
  await phone.open(game);
  return phone;
}

function headless(count, site, code) {
  return Array.from({ length: count }, () =>
    headlessWatcher(`ws://127.0.0.1:${site.port}/mqtt`, code),
  );
}

// Phones each have a processor, and browsers here share one. So the budget is held with two of
// the followers in browsers and the rest headless, and the figure with all eight is only reported.
for (const [turn, browsers, details, budget] of [
  [10, 2, LONG, 10],
  [1000, 2, {}, 10],
  [1000, FOLLOWERS, LONG],
]) {
  test(
    `a tap shows on eight followers at turn ${turn}, ${browsers} in browsers`,
    details,
    async ({ newPhone, site }) => {
      const game = atTurn(turn);
      const keeper = await scorekeeper(newPhone, game);
      const { link, code } = await keeper.invite();
      await keeper.closeDialog();
      const followers = [];
      while (followers.length < browsers) followers.push(await (await newPhone()).join(link));
      for (const { page } of followers) await page.evaluate(timeChanges);

      const watchers = headless(FOLLOWERS - browsers, site, code);
      await expect(keeper.status).toHaveText(`Live · ${FOLLOWERS + 1} phones`);

      const player = await playerAt(keeper, game);
      const taps = [];
      while (taps.length < 40) {
        await player.tap();
        await keeper.page.waitForTimeout(300);
        taps.push(await keeper.page.evaluate(() => window.clickedAt));
      }
      const delays = [];
      for (const follower of followers) {
        await follower.expectTotals(...totalsOf(player));
        const shownAt = await follower.page.evaluate(() => window.shownAt);
        delays.push(
          ...taps.map((tapped) => (shownAt.find((time) => time > tapped) ?? Infinity) - tapped),
        );
      }
      for (const { close } of watchers) close();
      const name = `Tap to a follower’s paint, turn ${turn}, ${browsers} browsers`;
      reportTime(`${name}, median`, percentile(delays, 0.5), budget);
      report(`${name}, 95th percentile`, percentile(delays, 0.95), 'ms');
    },
  );
}

test('what sharing adds to the scorekeeper’s tap', async ({ newPhone, site }) => {
  const game = atTurn(1000);
  const phones = [await scorekeeper(newPhone, game), await scorekeeper(newPhone, game)];
  const { code } = await phones[1].invite();
  await phones[1].closeDialog();
  const watchers = headless(FOLLOWERS, site, code);
  await expect(phones[1].status).toHaveText(`Live · ${FOLLOWERS + 1} phones`);

  const runs = [];
  for (const phone of phones) {
    runs.push({ phone, player: await playerAt(phone, game), times: [] });
    await slowDown(phone.page);
  }
  // The same taps on both, in alternate bursts, so that other programs disturb both alike.
  for (let burst = 0; burst < 6; burst++) {
    for (const { phone, player, times } of runs) {
      for (let tap = 0; tap < 10; tap++) {
        times.push(await player.tap());
        await phone.page.waitForTimeout(PAUSE_MS);
      }
    }
  }
  for (const { peer, close } of watchers) {
    await expect.poll(() => totalsOf(peer.state.memory.snapshot)).toEqual(totalsOf(runs[1].player));
    close();
  }
  const [alone, shared] = runs.map(
    ({ times }) => times.reduce((sum, time) => sum + time) / times.length,
  );
  report('Tap to paint alone, mean', alone, 'ms');
  report('Tap to paint while sharing, mean', shared, 'ms');
  report('Tap to paint, sharing over alone', shared / alone, 'times', 1.4);
});
