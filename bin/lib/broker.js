import { Aedes } from 'aedes';
import { createWebSocketStream, WebSocketServer } from 'ws';
import { Allowance, PacketSizes } from './traffic.js';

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
  /** This computer is exempt, since every visitor comes from it behind a proxy. */
  connectionsPerAddress: 100,
};

const LOOPBACK = /^(127\.|::1$|::ffff:127\.)/;

/** A browser names the page that is connecting. Other programs name none, and cannot be made to connect by another site. */
function isOwnPage({ origin, host }) {
  return (
    origin === undefined || (URL.canParse(origin) && new URL(origin).host === host?.toLowerCase())
  );
}

function createMqtt(limits) {
  const topics = new WeakMap();
  return Aedes.createBroker({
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

/** Gives an HTTP server an MQTT broker over WebSocket, which keeps nothing and knows nothing of Farkle. */
export async function embedBroker(server, limits = LIMITS) {
  const mqtt = await createMqtt(limits);
  const sockets = new WebSocketServer({ noServer: true, maxPayload: limits.frameBytes });
  const connectionsFrom = new Map();

  function count(address, change) {
    const connections = (connectionsFrom.get(address) ?? 0) + change;
    if (connections > 0) connectionsFrom.set(address, connections);
    else connectionsFrom.delete(address);
  }

  function refusalOf({ url, headers }, address) {
    if (url.split('?')[0] !== BROKER_PATH) return '404 Not Found';
    if (!isOwnPage(headers)) return '403 Forbidden';
    if (sockets.clients.size >= limits.connections) return '503 Service Unavailable';
    const isCrowded =
      !LOOPBACK.test(address) && connectionsFrom.get(address) >= limits.connectionsPerAddress;
    return isCrowded ? '429 Too Many Requests' : null;
  }

  server.on('upgrade', (request, connection, head) => {
    const address = connection.remoteAddress;
    const refusal = refusalOf(request, address);
    if (refusal) {
      connection.on('error', () => connection.destroy());
      connection.end(`HTTP/1.1 ${refusal}\r\nConnection: close\r\n\r\n`, () =>
        connection.destroy(),
      );
      return;
    }
    sockets.handleUpgrade(request, connection, head, (socket) => {
      count(address, 1);
      socket.on('close', () => count(address, -1));
      mqtt.handle(policed(socket, limits), request);
    });
  });

  return {
    close() {
      for (const socket of sockets.clients) socket.terminate();
      mqtt.close();
    },
  };
}
