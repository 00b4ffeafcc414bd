// What docs/relays.md says that each broker lets through over WebSocket.
import mqtt from 'mqtt';
import { expect, test } from '../browser/sharing/phones';

const DELIVERS = {
  mosquitto: { large: false, retained: false },
  nats: { large: true, retained: true },
};

/** A cluster takes no client until it has elected a leader. */
function connect(url) {
  return mqtt.connectAsync(url, { reconnectPeriod: 500, reconnectOnConnackError: true }, true);
}

async function listen(url) {
  const client = await connect(url);
  const sizes = [];
  client.on('message', (_, payload) => sizes.push(payload.length));
  await client.subscribeAsync('table');
  return { client, sizes };
}

/** Resolves once the broker has taken the message, or dropped its sender. */
async function publish(url, bytes, options) {
  const client = await connect(url);
  client.on('error', () => undefined);
  await new Promise((resolve) => {
    client.once('close', resolve);
    client.publish('table', Buffer.alloc(bytes), { qos: 1, ...options }, resolve);
  });
  client.end(true);
}

/** The sizes that a listener has heard before a last message of one byte. */
async function heardBy(url, { client, sizes }) {
  await publish(url, 1);
  await expect.poll(() => sizes.at(-1)).toBe(1);
  client.end(true);
  return sizes.slice(0, -1);
}

test('a message over 65,536 bytes', async ({ site, broker }) => {
  const [url] = site.urls;
  const listener = await listen(url);
  for (const bytes of [65_536, 65_537, 500_000]) await publish(url, bytes);
  expect(await heardBy(url, listener)).toEqual(
    DELIVERS[broker].large ? [65_536, 65_537, 500_000] : [65_536],
  );
});

test('a retained message', async ({ site, broker }) => {
  const [url] = site.urls;
  await publish(url, 10, { retain: true });
  expect(await heardBy(url, await listen(url))).toEqual(DELIVERS[broker].retained ? [10] : []);
});
