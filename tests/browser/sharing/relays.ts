import { once } from 'node:events';
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Aedes } from 'aedes';
import { createWebSocketStream, WebSocketServer } from 'ws';
import { freePort } from '../../../scripts/free-port.js';
import { Program } from './program';

/** A broker in the test's own process. While it is locked, it refuses every login but `login`. */
export class LocalBroker {
  constructor(port, isLocked = false, login = null) {
    Object.assign(this, { port, isLocked, login, url: `ws://127.0.0.1:${port}/mqtt` });
  }

  async start() {
    this.broker = await Aedes.createBroker({
      authenticate: (_client, name, password, done) =>
        done(null, !this.isLocked || `${name}:${password}` === this.login),
    });
    this.server = createServer().listen(this.port, '127.0.0.1');
    this.sockets = new WebSocketServer({ server: this.server });
    this.sockets.on('connection', (socket) => this.broker.handle(createWebSocketStream(socket)));
    await once(this.server, 'listening');
  }

  async kill() {
    for (const socket of this.sockets.clients) socket.terminate();
    this.server.close();
    this.broker.close();
  }
}

const withUrls = (nodes) => ({ nodes, urls: nodes.map(({ url }) => url) });

/** The manual's own configuration, so that what it says is what is tested. */
export function documented(name, page = 'docs/relays.md') {
  const manual = readFileSync(page, 'utf8');
  return new RegExp(`\`\`\`\\w*\\n(# ${name}\\n[^\`]*)`).exec(manual)[1];
}

function written(folder, name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const BROKERS = {
  embedded: async () => ({ nodes: [], urls: [] }),
  independent: async () =>
    withUrls([new LocalBroker(await freePort()), new LocalBroker(await freePort())]),
  locked: async () => withUrls([new LocalBroker(await freePort(), true)]),

  async mosquitto(folder) {
    const port = await freePort();
    const config = documented('mosquitto.conf')
      .replace('9001', `${port} 127.0.0.1`)
      .replace('1883', await freePort());
    const node = new Program(
      'mosquitto',
      ['-c', written(folder, 'mosquitto.conf', config)],
      /running/,
    );
    return { nodes: [node], urls: [`ws://127.0.0.1:${port}/mqtt`] };
  },

  async nats(folder) {
    const ports = [];
    for (let node = 0; node < 3; node++)
      ports.push({
        4222: await freePort(),
        6222: await freePort(),
        1883: await freePort(),
        8080: await freePort(),
      });
    const nodes = ports.map((own, node) => {
      const config = documented('nats.conf')
        .replace(/relay(\d)\.internal:6222/g, (_, other) => `127.0.0.1:${ports[other - 1][6222]}`)
        .replaceAll('0.0.0.0', '127.0.0.1')
        .replace(/(?<=:)(4222|6222|1883|8080)\b/g, (port) => own[port])
        .replace('relay1', `relay${node + 1}`)
        .replace('/var/lib/nats', join(folder, `store${node}`));
      return new Program(
        'nats-server',
        ['-c', written(folder, `nats${node}.conf`, config)],
        /Server is ready/,
      );
    });
    return { nodes, urls: ports.map((own) => `ws://127.0.0.1:${own[8080]}/mqtt`) };
  },
};

/** The command, and the broker of this kind that it names. `relay` is every program that carries messages. */
export async function startSite(kind, flags = []) {
  const folder = mkdtempSync(join(tmpdir(), 'farkle-relay-'));
  // Mosquitto gives up root before it reads its files.
  chmodSync(folder, 0o755);
  const { nodes, urls } = await BROKERS[kind](folder);
  const port = await freePort();
  const argsFor = (relays) => [
    ...['bin/farkle-scorekeeper.js', '--port', port, ...flags],
    ...relays.flatMap((url) => ['--relay', url]),
  ];
  const command = new Program(process.execPath, argsFor(urls), /Ctrl\+C/);
  const all = [command, ...nodes];

  async function close() {
    await Promise.all(all.map((program) => program.kill()));
    rmSync(folder, { recursive: true });
  }

  try {
    await Promise.all(all.map((program) => program.start()));
  } catch (error) {
    await close();
    throw error;
  }
  const relay = nodes.length > 0 ? nodes : [command];
  return {
    port,
    pid: command.child.pid,
    home: `http://127.0.0.1:${port}/`,
    nodes,
    urls,
    stopRelay: () => Promise.all(relay.map((program) => program.kill())),
    startRelay: () => Promise.all(relay.map((program) => program.start())),
    async restartWith(relays) {
      await command.kill();
      command.args = argsFor(relays);
      await command.start();
    },
    close,
  };
}
