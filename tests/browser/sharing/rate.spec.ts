// A free managed broker takes ten messages a second from each client.
import { headlessWatcher } from './headless';
import { expect, test } from './phones';

test.setTimeout(120_000);

const STEP_MS = 100;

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

/**
 * Stops these phones' clocks. Time passes only in fixed steps, and only while `during` waits for
 * something, so keys that are pressed in between all land in one instant on any machine.
 */
async function stopClocks(phones) {
  const clocks = phones.map(({ page }) => page.clock);
  let now = Date.UTC(2030, 0, 5);
  for (const clock of clocks) {
    await clock.install({ time: 0 });
    await clock.pauseAt(now);
  }
  return {
    now: () => now,
    async during(work) {
      let isDone = false;
      const finish = () => (isDone = true);
      work.then(finish, finish);
      async function step() {
        now += STEP_MS;
        await Promise.all(clocks.map((clock) => clock.runFor(STEP_MS)));
        return isDone;
      }
      // Steps that came any faster would make the real relay seem to have gone silent.
      await expect.poll(step, { intervals: [STEP_MS], timeout: 0 }).toBe(true);
      return work;
    },
  };
}

test('quick keys and a crowd that joins at once stay within ten messages a second', async ({
  newPhone,
  site,
}) => {
  const [ann, bo] = [await newPhone(), await newPhone()];
  const { now, during } = await stopClocks([ann, bo]);
  for (const { page } of [ann, bo]) await page.addInitScript(notePublishing);
  const { link, code } = await during(ann.host());
  await during(bo.join(link));
  await during(bo.beAllowedBy(ann));
  const crowd = Array.from({ length: 10 }, () =>
    headlessWatcher(`ws://127.0.0.1:${site.port}/mqtt`, code, now),
  );
  await during(expect(ann.status).toHaveText('Live · 12 phones'));

  await ann.turns(...Array(10).fill(500));
  await during(bo.expectTotals(2500, 2500));
  await during(bo.waitOutHold());
  await bo.turns(...Array(10).fill(600));
  await during(ann.expectTotals(5500, 5500));
  for (const { peer, close } of crowd) {
    await during(expect.poll(() => peer.state.memory.snapshot.game.entries.length).toBe(20));
    close();
  }

  await during(ann.waitOutHold());
  await ann.turns(...Array(4).fill(500));
  await during(ann.endSharing());
  await during(expect(bo.text('The scorekeeper ended the sharing')).toBeVisible());
  await during(bo.expectTotals(6500, 6500));
  for (const phone of [ann, bo]) await expectWithinRate(phone);
});
