import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readlinkSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { get } from 'node:http';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { version } from '../../../package.json';
import { freePort } from '../../../scripts/free-port.js';

const SCRIPT = '/_app/immutable/start.abc123.js';
const BUILD = {
  '/index.html': 'home page',
  '/new.html': 'new page',
  '/new/index.html': 'nested new page',
  '/404.html': 'missing page',
  '/join.html': `<meta content="connect-src 'self'; img-src 'self'">`,
  '/service-worker.js': 'service worker',
  '/large.bin': Buffer.alloc(30e6),
  [SCRIPT]: 'script',
  [`${SCRIPT}.gz`]: gzipSync('script'),
};

const scratch = mkdtempSync(join(tmpdir(), 'farkle-command-'));
afterAll(() => rmSync(scratch, { recursive: true }));

/** Lays the package out as npm installs it, around a stand-in build, and gives its command. */
function install(build: Record<string, string | Buffer>): string {
  const folder = mkdtempSync(join(scratch, 'package-'));
  cpSync('bin', join(folder, 'bin'), { recursive: true });
  cpSync('package.json', join(folder, 'package.json'));
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  for (const [path, content] of Object.entries(build)) {
    mkdirSync(dirname(join(folder, 'build', path)), { recursive: true });
    writeFileSync(join(folder, 'build', path), content);
  }
  return join(folder, 'bin', 'farkle-scorekeeper.js');
}

const command = install(BUILD);

function run(args: string[], script = command) {
  return spawnSync(process.execPath, [script, ...args], { encoding: 'utf8', timeout: 30_000 });
}

async function serve(...args: string[]) {
  const port = await freePort();
  const child = spawn(process.execPath, [command, '--port', String(port), ...args], {
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let log = '';
  child.stderr.on('data', (text) => (log += text));
  const closed = once(child, 'close');
  const [greeting] = await once(child.stdout.setEncoding('utf8'), 'data');
  return {
    port,
    pid: child.pid,
    greeting,
    closed,
    log: () => log,
    get: (path: string, init?: RequestInit) => fetch(`http://127.0.0.1:${port}${path}`, init),
    async stop() {
      child.kill();
      await closed;
    },
  };
}

describe('the command line', () => {
  test('--help lists every option', () => {
    const { status, stdout } = run(['--help']);
    expect(status).toBe(0);
    for (const flag of [
      '--port',
      '--host',
      '--relay',
      '--trust-proxy',
      '--connections-per-address',
      '--help',
      '--version',
    ])
      expect(stdout).toContain(flag);
  });

  test('--version prints the version alone', () => {
    expect(run(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
  });

  test.each([
    [['--prot', '80'], 'Unknown option --prot'],
    [['-x'], 'Unknown option -x'],
    [['8080'], 'Unexpected argument "8080"'],
    [['--host=yes'], '--host takes no value'],
    [['--port'], '--port needs a number'],
    [['--relay'], '--relay needs the WebSocket address'],
    [['--relay', 'mqtt://example.org'], 'not "mqtt://example.org"'],
    [['--relay', "ws://a;script-src'"], '--relay needs the WebSocket address'],
    [['--trust-proxy'], "--trust-proxy needs the proxy's address"],
    ...['nginx', '1', '10.0.0.0/40', '--host'].map((proxy) => [
      ['--trust-proxy', proxy],
      `not "${proxy}"`,
    ]),
    [['--connections-per-address'], '--connections-per-address needs a number'],
    [['--connections-per-address', '0'], 'from 1 to 5000, not "0"'],
    ...['six', '', '0', '-1', '65536', '80.5', '1e3', '--host'].map((port) => [
      ['--port', port],
      `from 1 to 65535, not "${port}"`,
    ]),
  ] as [string[], string][])('refuses %j', (args, cause) => {
    const { status, stdout, stderr } = run(args);
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toContain(cause);
  });

  test('says so when the build is missing', () => {
    const { status, stderr } = run([], install({}));
    expect(status).toBe(1);
    expect(stderr).toContain('no built app');
  });

  test('--host tells of the network and still serves this computer', async () => {
    const server = await serve('--host');
    onTestFinished(server.stop);
    expect(server.greeting).toMatch(/On your network: http|is on no network/);
    const { addresses } = await (await server.get('/relay.json')).json();
    expect(addresses).toEqual(server.greeting.match(/http:\/\/(?!127\.)\S+/g) ?? []);
    expect((await server.get('/')).status).toBe(200);
    const proxied = await server.get('/relay.json', {
      headers: { 'X-Forwarded-For': '192.0.2.1' },
    });
    expect((await proxied.json()).addresses).toBeNull();
  });
});

test('--relay names other brokers to the app and its security policy', async () => {
  const relays = ['wss://a.example.org/mqtt', 'ws://b.example.org:9001', 'ws://c.example.org'];
  const server = await serve('--relay', relays[0], '--relay', `${relays[1]}, ${relays[2]}`);
  onTestFinished(server.stop);
  const text = async (path) => (await server.get(path)).text();
  expect(JSON.parse(await text('/relay.json'))).toEqual({ relays, addresses: null });
  for (const path of ['/join', '/join.html?x'])
    expect(await text(path)).toContain(
      "connect-src 'self' wss://a.example.org ws://b.example.org:9001 ws://c.example.org;",
    );
  expect(await text('/new/')).toBe('nested new page');
  expect(await text('/service-worker.js')).toContain(relays[0]);
});

/** The status with which the built-in broker answers a connection, which stays open. */
async function brokerStatus(port: number, headers = {}): Promise<number> {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/mqtt`, 'mqtt', { headers });
  socket.on('error', () => undefined);
  onTestFinished(() => socket.terminate());
  return new Promise((resolve) => {
    socket.on('upgrade', ({ statusCode }) => resolve(statusCode));
    socket.on('unexpected-response', (_, { statusCode }) => resolve(statusCode));
  });
}

test('--connections-per-address limits each visitor of a trusted proxy, and says so once', async () => {
  const server = await serve(
    '--trust-proxy',
    '10.0.0.0/8, loopback',
    '--connections-per-address',
    '2',
  );
  const statuses = [];
  for (const visitor of [1, 1, 1, 1, 2])
    statuses.push(await brokerStatus(server.port, { 'X-Forwarded-For': `192.0.2.${visitor}` }));
  await server.stop();
  expect(statuses).toEqual([101, 101, 429, 429, 101]);
  expect(server.log().match(/raise --connections-per-address/g)).toHaveLength(1);
});

describe.skipIf(process.platform === 'win32').each(['SIGTERM', 'SIGINT'])('on %s', (signal) => {
  test('it finishes a download, drops the relay’s connections, and exits with 0', async () => {
    const server = await serve();
    expect(await brokerStatus(server.port)).toBe(101);
    const download = await server.get('/large.bin');
    process.kill(server.pid, signal);
    await expect
      .poll(() => server.get('/healthz').catch(() => 'refused'), { timeout: 4000 })
      .toBe('refused');
    expect((await download.arrayBuffer()).byteLength).toBe(BUILD['/large.bin'].length);
    expect(await server.closed).toEqual([0, null]);
    expect(server.log()).toBe('');
  });
});

test.skipIf(process.platform === 'win32')(
  'a stalled download does not keep it from stopping',
  async () => {
    const server = await serve();
    const [response] = await once(get(`http://127.0.0.1:${server.port}/large.bin`), 'response');
    response.on('error', () => undefined);
    await server.stop();
    expect(await server.closed).toEqual([0, null]);
  },
);

describe('a running server', () => {
  let server: Awaited<ReturnType<typeof serve>>;
  beforeAll(async () => {
    server = await serve();
    return server.stop;
  });

  test('prints its address', () => {
    expect(server.greeting).toContain(`http://127.0.0.1:${server.port}/`);
    expect(server.greeting).not.toContain('On your network');
  });

  test('makes a second one on its port explain itself and stop', () => {
    const { status, stdout, stderr } = run(['--port', String(server.port)]);
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr).toContain(`Port ${server.port} is already in use`);
    expect(stderr).toContain('Games belong to an address');
  });

  test.each([
    ['/', 'home page'],
    ['/new?players=A,B', 'new page'],
    ['/new/?players=A,B', 'nested new page'],
  ])('serves %s', async (path, page) => {
    const response = await server.get(path);
    expect([response.status, await response.text()]).toEqual([200, page]);
    expect(response.headers.get('content-type')).toContain('text/html');
  });

  test.each(['/nowhere', '/new/deeper', '//new', '/%', '/package.json', '/_app/immutable/old.js'])(
    'answers %s with the 404 page, not to be kept',
    async (path) => {
      const response = await server.get(path);
      expect([response.status, await response.text()]).toEqual([404, 'missing page']);
      expect(response.headers.get('cache-control')).toBe('no-cache');
    },
  );

  test('sends hashed files compressed, to be kept for good', async () => {
    const response = await server.get(SCRIPT);
    expect(await response.text()).toBe('script');
    expect(response.headers.get('content-encoding')).toBe('gzip');
    expect(response.headers.get('cache-control')).toBe('public, max-age=31536000, immutable');
  });

  test.each(['/', '/service-worker.js'])('has %s checked at each use', async (path) => {
    const { headers } = await server.get(path);
    expect(headers.get('cache-control')).toBe('no-cache');
    const again = await server.get(path, { headers: { 'If-None-Match': headers.get('etag')! } });
    expect(again.status).toBe(304);
  });

  test('forbids framing and type sniffing', async () => {
    const { headers } = await server.get('/');
    expect(headers.get('content-security-policy')).toBe("frame-ancestors 'none'");
    expect(headers.get('x-content-type-options')).toBe('nosniff');
  });

  test.runIf(existsSync('/proc/self/fd'))(
    'closes the file of a download that is cut off',
    async () => {
      const openFiles = () => readdirSync(`/proc/${server.pid}/fd`).length;
      const before = openFiles();
      for (let download = 0; download < 30; download++) {
        const [response] = await once(get(`http://127.0.0.1:${server.port}/large.bin`), 'response');
        response.destroy();
      }
      await expect.poll(openFiles, { timeout: 10_000 }).toBeLessThanOrEqual(before);
    },
  );

  test.runIf(existsSync('/proc/self/fd'))(
    'opens one file at a time for pipelined downloads, and closes it when they are cut off',
    async () => {
      const folder = `/proc/${server.pid}/fd`;
      const isDownload = (fd: string) => {
        try {
          return readlinkSync(join(folder, fd)).endsWith('large.bin');
        } catch {
          return false;
        }
      };
      const openFiles = () => readdirSync(folder).filter(isDownload).length;
      const socket = connect(server.port, '127.0.0.1');
      socket.write('GET /large.bin HTTP/1.1\r\nHost: farkle\r\n\r\n'.repeat(10));
      await once(socket, 'readable');
      await server.get('/');
      expect(openFiles()).toBe(1);
      socket.destroy();
      await expect.poll(openFiles, { timeout: 10_000 }).toBe(0);
    },
  );

  test('answers pipelined requests in order', async () => {
    const socket = connect(server.port, '127.0.0.1').setEncoding('utf8');
    const request = (path: string, more = '') =>
      `GET ${path} HTTP/1.1\r\nHost: farkle\r\n${more}\r\n`;
    socket.write(request('/') + request('/nowhere') + request('/new', 'Connection: close\r\n'));
    const answers = (await socket.toArray()).join('');
    expect(answers.match(/(home|missing|new) page/g)).toEqual([
      'home page',
      'missing page',
      'new page',
    ]);
  });

  test('answers a health check', async () => {
    const response = await server.get('/healthz');
    expect([response.status, await response.text()]).toEqual([200, 'ok\n']);
  });

  test('only reads', async () => {
    expect((await server.get('/', { method: 'POST' })).status).toBe(405);
  });

  test('sends the whole file for a range that makes no sense', async () => {
    const response = await server.get('/', { headers: { Range: 'bytes=5-2' } });
    expect(await response.text()).toBe('home page');
  });
});
