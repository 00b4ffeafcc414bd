import { once } from 'node:events';
import { createServer } from 'node:http';
import mqtt from 'mqtt';
import { describe, expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { embedBroker, LIMITS } from '../../../bin/lib/broker.js';
import { PacketSizes } from '../../../bin/lib/traffic.js';

async function startBroker(limits = {}, proxies = []) {
  const server = createServer().listen(0, '127.0.0.1');
  const problems = [];
  const broker = await embedBroker(server, {
    limits: { ...LIMITS, ...limits },
    proxies,
    onproblem: (code) => problems.push(code),
  });
  if (!server.listening) await once(server, 'listening');
  onTestFinished(() => {
    broker.close();
    server.close();
  });
  const host = `127.0.0.1:${server.address().port}`;
  const url = `ws://${host}/mqtt`;
  async function client(options) {
    const connected = await mqtt.connectAsync(url, { reconnectPeriod: 0, ...options });
    connected.heard = [];
    connected.on('message', (_, payload) => connected.heard.push(String(payload)));
    connected.on('error', () => undefined);
    connected.closed = new Promise((resolve) => connected.once('close', resolve));
    onTestFinished(() => connected.end(true));
    return connected;
  }
  /** Whatever reached a subscriber before a last message from somebody else. */
  async function heardBy(listener) {
    (await client()).publish('table', 'last');
    await expect.poll(() => listener.heard.at(-1)).toBe('last');
    return listener.heard.slice(0, -1);
  }
  return { server, host, url, client, heardBy, problems };
}

async function statusOf(url, options) {
  const socket = new WebSocket(url, 'mqtt', options);
  const [response] = await Promise.race([
    once(socket, 'upgrade'),
    once(socket, 'unexpected-response').then((args) => args.slice(1)),
  ]);
  socket.on('error', () => undefined);
  onTestFinished(() => socket.terminate());
  return response.statusCode;
}

test('carries a message to those who subscribed, and keeps nothing for anyone else', async () => {
  const { client, heardBy } = await startBroker();
  const session = { clientId: 'sleeper', clean: false };
  const [listener, sleeper, sender] = [await client(), await client(session), await client()];
  for (const each of [listener, sleeper]) await each.subscribeAsync('table', { qos: 1 });
  await sleeper.endAsync();
  await sender.publishAsync('table', 'first', { qos: 1 });
  expect(await heardBy(listener)).toEqual(['first']);
  const woken = await client(session);
  await woken.subscribeAsync('table');
  expect(await heardBy(woken)).toEqual([]);
});

test.each(['#', 'farkle/+/all', '$SYS/broker'])('refuses a subscription to %s', async (topic) => {
  const listener = await (await startBroker()).client();
  await expect(listener.subscribeAsync(topic)).rejects.toThrow();
});

test('refuses more subscriptions than its limit', async () => {
  const listener = await (await startBroker({ subscriptions: 2 })).client();
  await listener.subscribeAsync(['a', 'b']);
  await expect(listener.subscribeAsync('c')).rejects.toThrow();
});

test('counts only the subscriptions that a client still has', async () => {
  const { client, heardBy } = await startBroker();
  const listener = await client();
  const topics = Array.from({ length: LIMITS.subscriptions }, (_, number) => `topic${number}`);
  await listener.subscribeAsync(topics);
  await listener.unsubscribeAsync(topics);
  await listener.subscribeAsync(['table', ...topics.slice(1)]);
  expect(await heardBy(listener)).toEqual([]);
  await expect(listener.subscribeAsync('another')).rejects.toThrow();
});

test.each([
  ['a retained message', (sender) => sender.publish('table', 'kept', { retain: true })],
  ['an oversized message', (sender) => sender.publish('table', 'x'.repeat(LIMITS.packetBytes))],
  [
    'the start of a huge message',
    (sender) => sender.stream.write(Buffer.from([0x30, 0xff, 0xff, 0xff, 0x7f])),
  ],
  ['bytes that are no MQTT', (sender) => sender.stream.write(Buffer.from([0, 0]))],
])('closes a connection that sends %s, and serves on', async (_, send) => {
  const { client, heardBy } = await startBroker();
  const [listener, sender] = [await client(), await client()];
  await listener.subscribeAsync('table');
  send(sender);
  await sender.closed;
  expect(await heardBy(listener)).toEqual([]);
});

test.each([
  ['packets', { perSecond: 0, burst: 20 }],
  ['bytes', { perSecond: 0, burst: 2000 }],
])('closes a connection that passes its rate of %s', async (limit, rate) => {
  const { client, heardBy } = await startBroker({ [limit]: rate });
  const [listener, sender] = [await client(), await client()];
  await listener.subscribeAsync('table');
  for (let message = 0; message < 50; message++) sender.publish('table', 'x'.repeat(100));
  await sender.closed;
  expect((await heardBy(listener)).length).toBeLessThan(20);
});

test('lets in its own pages, at its own path, up to its limit', async () => {
  const { host, url } = await startBroker({ connections: 1 });
  for (const origin of ['https://example.org', 'null', 'http://127.0.0.1:1'])
    expect(await statusOf(url, { origin })).toBe(403);
  expect(await statusOf(`ws://${host}/other`)).toBe(404);
  expect(await statusOf(url, { origin: `http://${host}` })).toBe(101);
  expect(await statusOf(url)).toBe(503);
});

test('limits the connections from one address, but not from this computer', async () => {
  const { server, url, client } = await startBroker({ connectionsPerAddress: 1 });
  // Every connection here is local, so the server is told where each one came from.
  let address = '192.0.2.1';
  server.on('connection', (socket) =>
    Object.defineProperty(socket, 'remoteAddress', { value: address }),
  );
  const first = await client();
  expect(await statusOf(url)).toBe(429);
  await first.endAsync();
  await expect.poll(() => statusOf(url)).toBe(101);
  address = '192.0.2.2';
  expect(await statusOf(url)).toBe(101);
  address = '127.0.0.1';
  expect([await statusOf(url), await statusOf(url)]).toEqual([101, 101]);
});

describe('behind a proxy', () => {
  const origin = 'https://farkle.example.org';
  const forwarded = (host, address = '192.0.2.1') => ({
    origin,
    headers: { 'X-Forwarded-Host': host, 'X-Forwarded-For': address },
  });

  test.each([
    [[], 'farkle.example.org', 403],
    [['198.51.100.0/24'], 'farkle.example.org', 403],
    [['loopback'], 'farkle.example.org', 101],
    [['127.0.0.1'], 'Farkle.example.org:443', 101],
    [['loopback'], 'farkle.example.org, inner.example.org', 101],
    [['loopback'], 'other.example.org', 403],
    [['loopback'], 'not a host', 403],
  ])('that is one of %j, the forwarded host %s gets %i', async (proxies, host, status) => {
    const { url } = await startBroker({}, proxies);
    expect(await statusOf(url, forwarded(host))).toBe(status);
  });

  test('that keeps the Host header, other sites are still refused', async () => {
    const { url } = await startBroker({}, ['loopback']);
    expect(await statusOf(url, { origin, headers: { Host: 'farkle.example.org' } })).toBe(101);
    expect(await statusOf(url, { origin, headers: { Host: 'other.example.org' } })).toBe(403);
  });

  test('that forwards nothing, as nginx does at first, visitors get in and the owner is told', async () => {
    const { url, problems } = await startBroker({ connectionsPerAddress: 1 }, ['loopback']);
    expect([await statusOf(url, { origin }), await statusOf(url, { origin })]).toEqual([101, 101]);
    expect(problems).toContain('hostHidden');
  });

  test('each visitor has a limit, whatever address they claim before the proxy’s word', async () => {
    const { url } = await startBroker({ connectionsPerAddress: 1 }, ['loopback']);
    const from = (address) => statusOf(url, forwarded('farkle.example.org', address));
    expect(await from('192.0.2.1')).toBe(101);
    expect(await from('192.0.2.2')).toBe(101);
    expect(await from('192.0.2.1')).toBe(429);
    expect(await from('192.0.2.3, 192.0.2.1')).toBe(429);
  });

  test('that is not trusted, the forwarded address is ignored', async () => {
    const { server, url } = await startBroker({ connectionsPerAddress: 1 });
    server.on('connection', (socket) =>
      Object.defineProperty(socket, 'remoteAddress', { value: '192.0.2.1' }),
    );
    const from = (address) => statusOf(url, { headers: { 'X-Forwarded-For': address } });
    expect([await from('192.0.2.2'), await from('127.0.0.1')]).toEqual([101, 429]);
  });
});

test('finds the sizes of packets however the stream is cut', () => {
  const stream = [
    0xc0,
    0,
    0x30,
    3,
    0xff,
    0xff,
    0xff,
    0x30,
    0x81,
    0x01,
    ...Array(129).fill(0x80),
    0xe0,
    0,
  ];
  for (let step = 1; step <= stream.length; step++) {
    const reader = new PacketSizes();
    const sizes = [];
    for (let from = 0; from < stream.length; from += step)
      sizes.push(...reader.read(stream.slice(from, from + step)));
    expect(sizes).toEqual([0, 3, 129, 0]);
  }
});
