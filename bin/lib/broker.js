import { Aedes } from 'aedes';
import { createWebSocketStream, WebSocketServer } from 'ws';
import { Allowance, PacketSizes } from './traffic.js';
import { visitorReader } from './visitors.js';

export const BROKER_PATH = '/mqtt';

/** Stated in docs/relays.md. Each burst has room for the longest game that there can be. */
export const LIMITS = {
  packetBytes: 65_536,
  /** A client may put several packets in one WebSocket frame. */
  frameBytes: 262_144,
  packets: { perSecond: 100, burst: 1000 },
  bytes: { perSecond: 1_000_000, burst: 20_000_000 },
  subscriptions: 8,
  connections: 5000,
  connectionsPerAddress: 100,
};

const STATUS = {
  otherPath: '404 Not Found',
  otherSite: '403 Forbidden',
  crowded: '429 Too Many Requests',
  full: '503 Service Unavailable',
};

/** A browser names the page that is connecting. Other programs name none, and cannot be made to connect by another site. */
function isOwnPage(origin, host) {
  if (origin === undefined) return true;
  if (!URL.canParse(origin)) return false;
  // As a URL, the host loses its capitals and any default port, as the origin has.
  const own = `${new URL(origin).protocol}//${host}`;
  return URL.canParse(own) && new URL(own).host === new URL(origin).host;
}

async function createMqtt(limits) {
  const topics = new WeakMap();
  const mqtt = await Aedes.createBroker({
    connectTimeout: 10_000,
    // A phone that sleeps stops reading, and must not hold up its table's messages for long.
    drainTimeout: 5000,
    preConnect(client, packet, done) {
      // Nothing is kept for a client that has gone.
      packet.clean = true;
      done(null, true);
    },
    authorizePublish(client, { retain, topic }, done) {
      done(retain || topic.startsWith('$') ? new Error('Refused') : null);
    },
    authorizeSubscribe(client, subscription, done) {
      const own = topics.get(client) ?? new Set();
      const isRefused =
        /[#+]|^\$/.test(subscription.topic) ||
        (own.size >= limits.subscriptions && !own.has(subscription.topic));
      if (!isRefused) topics.set(client, own.add(subscription.topic));
      done(null, isRefused ? null : subscription);
    },
  });
  mqtt.on('unsubscribe', (dropped, client) => {
    for (const topic of dropped) topics.get(client)?.delete(topic);
  });
  return mqtt;
}

/** A socket as a stream, which is cut off before anything past a limit of size or rate gets through. */
function policed(socket, limits) {
  const sizes = new PacketSizes();
  const packets = new Allowance(limits.packets);
  const bytes = new Allowance(limits.bytes);
  // This listener comes before the stream's own, and a destroyed stream passes nothing on.
  socket.on('message', (data) => {
    const begun = sizes.read(data);
    const isWithin =
      begun.every((size) => size <= limits.packetBytes) &&
      packets.spend(begun.length) &&
      bytes.spend(data.length);
    if (!isWithin) stream.destroy();
  });
  const stream = createWebSocketStream(socket);
  return stream;
}

/**
 * Gives an HTTP server an MQTT broker over WebSocket, which keeps nothing and knows nothing of
 * Farkle. `onproblem` hears of what the server's owner may need to put right, by a code.
 */
export async function embedBroker(server, { limits, proxies, onproblem }) {
  const visitorOf = visitorReader(proxies);
  const mqtt = await createMqtt(limits);
  const sockets = new WebSocketServer({ noServer: true, maxPayload: limits.frameBytes });
  const connectionsFrom = new Map();

  function count(address, change) {
    const connections = (connectionsFrom.get(address) ?? 0) + change;
    if (connections > 0) connectionsFrom.set(address, connections);
    else connectionsFrom.delete(address);
  }

  function refusalOf({ url, headers }, { address, host }) {
    if (url.split('?')[0] !== BROKER_PATH) return 'otherPath';
    if (host !== null && !isOwnPage(headers.origin, host)) return 'otherSite';
    if (sockets.clients.size >= limits.connections) return 'full';
    const isCrowded =
      address !== null && connectionsFrom.get(address) >= limits.connectionsPerAddress;
    return isCrowded ? 'crowded' : null;
  }

  server.on('upgrade', (request, connection, head) => {
    const { address, host } = visitorOf(request);
    const refusal = refusalOf(request, { address, host });
    if (refusal) {
      connection.on('error', () => connection.destroy());
      connection.end(`HTTP/1.1 ${STATUS[refusal]}\r\nConnection: close\r\n\r\n`, () =>
        connection.destroy(),
      );
      return onproblem(refusal);
    }
    if (host === null && !isOwnPage(request.headers.origin, request.headers.host))
      onproblem('hostHidden');
    sockets.handleUpgrade(request, connection, head, (socket) => {
      count(address, 1);
      socket.on('close', () => count(address, -1));
      mqtt.handle(policed(socket, limits), request);
    });
  });

  return {
    close() {
      sockets.close();
      for (const socket of sockets.clients) socket.terminate();
      mqtt.close();
    },
  };
}
