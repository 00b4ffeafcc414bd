// A free managed broker takes ten messages a second from each client.
import { headlessWatcher } from './headless';
import { expect, test } from './phones';

test.setTimeout(120_000);

/** Notes, by the page's own clock, when it publishes each MQTT message. */
function notePublishing() {
  const { send } = WebSocket.prototype;
  window.publishedAt = [];
  WebSocket.prototype.send = function (data) {
    const topics = new TextDecoder('latin1').decode(data).match(/^[0-?].{3,5}farkle\//s);
    if (topics) window.publishedAt.push(performance.now());
    return send.call(this, data);
  };
}

async function expectWithinRate(phone) {
  const times = await phone.page.evaluate(() => window.publishedAt);
  const inSecondFrom = (from) => times.filter((time) => time >= from && time < from + 1000).length;
  expect(times.length).toBeGreaterThan(0);
  expect(Math.max(...times.map(inSecondFrom))).toBeLessThanOrEqual(10);
}

test('quick keys and a crowd that joins at once stay within ten messages a second', async ({
  newPhone,
  site,
}) => {
  const [ann, bo] = [await newPhone(), await newPhone()];
  for (const { page } of [ann, bo]) await page.addInitScript(notePublishing);
  const { link, code } = await ann.host();
  await (await bo.join(link)).beAllowedBy(ann);
  const crowd = Array.from({ length: 10 }, () =>
    headlessWatcher(`ws://127.0.0.1:${site.port}/mqtt`, code),
  );
  await expect(ann.status).toHaveText('Live · 12 phones');

  await ann.turns(...Array(10).fill(500));
  await bo.expectTotals(2500, 2500);
  await bo.turns(...Array(10).fill(600));
  await ann.expectTotals(5500, 5500);
  for (const { peer, close } of crowd) {
    await expect.poll(() => peer.state.memory.snapshot.game.entries.length).toBe(20);
    close();
  }

  await ann.turns(...Array(4).fill(500));
  await ann.endSharing();
  await expect(bo.text('The scorekeeper ended the sharing')).toBeVisible();
  await bo.expectTotals(6500, 6500);
  for (const phone of [ann, bo]) await expectWithinRate(phone);
});
