import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { finished } from 'node:stream';
import sirv from 'sirv';
import { BROKER_PATH } from './broker.js';
import { withRelays } from './relays.js';

const HEADERS = {
  // The pages carry the rest of the policy themselves; a meta tag cannot forbid framing.
  'Content-Security-Policy': "frame-ancestors 'none'",
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};

const HEALTH_PATH = '/healthz';
/** A connection is closed when nothing has moved on it for this long, or after this many requests. */
const IDLE_MS = 120_000;
const REQUESTS_PER_CONNECTION = 1000;

const HTML = 'text/html;charset=utf-8';
const PAGE = /^\/(?:[\w-]+\/)*[\w-]+(?:\.html)?$/;

function send(response, status, type, body) {
  response.writeHead(status, { 'Content-Type': type, 'Cache-Control': 'no-cache' }).end(body);
}

/**
 * An HTTP server, not yet listening, for the built app in `folder`. With no `relays` the app looks
 * for a broker on this server. `addresses` gives those that other devices can reach, or null.
 */
export function createAppServer(folder, { relays, addresses }) {
  // `dev` looks at the disk for each request, so a rebuild does not break a running server.
  const serveFile = sirv(folder, { dev: true, etag: true, gzip: true, extensions: ['html'] });

  const read = (file) => readFile(join(folder, file), 'utf8').catch(() => null);

  async function notFound(response) {
    send(response, 404, HTML, withRelays((await read('404.html')) ?? 'Not found', relays));
  }

  /** The two kinds of file that differ with the relays. Null for any other. */
  async function fileForRelays(path) {
    if (path === '/service-worker.js') {
      const script = await read(path);
      // A changed script makes a browser store the pages again, with their new policy.
      return script && ['text/javascript', `${script}\n// ${JSON.stringify(relays)}\n`];
    }
    const page = PAGE.test(path) && (await read(path.replace(/(\.html)?$/, '.html')));
    return page ? [HTML, withRelays(page, relays)] : null;
  }

  async function answer(request, response) {
    // A pipelined request waits for its turn. Node does not tell a waiting response that its
    // connection has closed, so a file that was opened for it would stay open.
    if (!response.socket) await once(response, 'socket');
    response.setHeaders(new Map(Object.entries(HEADERS)));
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    }

    const [path] = request.url.split('?');
    // sirv would overlook a doubled slash, but the page's relative links would not.
    if (path.includes('//')) return notFound(response);
    // For the same reason /new/ must get new/index.html, where sirv would pick new.html.
    if (path.endsWith('/')) request.url = `${path}index.html`;
    if (path === HEALTH_PATH) {
      const hasApp = (await read('index.html')) !== null;
      return send(response, hasApp ? 200 : 503, 'text/plain', hasApp ? 'ok\n' : 'no built app\n');
    }
    if (path === '/relay.json') {
      // A visitor from outside has no use for this network's addresses, and should not learn them.
      const isProxied = 'x-forwarded-for' in request.headers;
      const setup = {
        relays: relays.length > 0 ? relays : [BROKER_PATH],
        addresses: isProxied ? null : addresses(),
      };
      return send(response, 200, 'application/json', JSON.stringify(setup));
    }
    const changed = relays.length > 0 && (await fileForRelays(request.url.split('?')[0]));
    if (changed) return send(response, 200, ...changed);
    // Nothing here is large enough to need ranges, and sirv throws on a backward one.
    delete request.headers.range;

    // sirv pipes a file in, and looks after neither a download that is cut off nor a read that fails.
    response.on('pipe', (file) => {
      finished(response, () => file.destroy());
      file.on('error', () => response.destroy());
    });

    const hashed = path.startsWith('/_app/immutable/');
    response.setHeader(
      'Cache-Control',
      hashed ? 'public, max-age=31536000, immutable' : 'no-cache',
    );
    serveFile(request, response, () => notFound(response));
  }

  const server = createServer((request, response) =>
    answer(request, response).catch((error) => {
      console.error(`Could not answer a request: ${error.message}`);
      response.destroy();
    }),
  );
  server.timeout = IDLE_MS;
  server.maxRequestsPerSocket = REQUESTS_PER_CONNECTION;
  return server;
}
