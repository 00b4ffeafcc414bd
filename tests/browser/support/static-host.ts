import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { scriptHashes } from '../../../scripts/build/pages.js';

const BUILD = fileURLToPath(new URL('../../../build', import.meta.url));

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.txt': 'text/plain',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
  '.wasm': 'application/wasm',
  '.bin': 'application/octet-stream',
};

export interface StaticHost {
  /** The app's home page, ending in a slash. */
  url: string;
  /** Replaces the app with a new version, whose scripts and styles all have new names. */
  publishNewVersion(): void;
  /** Takes the host off the air. Unlike `setOffline`, this reaches the service worker too. */
  stop(): Promise<void>;
}

/**
 * Serves a copy of the build under `base` ('' or '/some/path') as the plainest of hosts would:
 * files by their exact names, a redirect from a folder to its index, and a bare 404. A request for
 * `/unanswered` hangs, as any may on a poor signal. One that `prefersFolders` sends /new.html to /new/.
 * One that is `likePages` finds /new in new.html, and answers with 404.html, as GitHub Pages does.
 */
export async function startStaticHost(
  base = '',
  { prefersFolders = false, likePages = false, folder = BUILD } = {},
): Promise<StaticHost> {
  let files = readBuild(folder);

  const server = createServer((request, response) => {
    const { pathname, search } = new URL(request.url ?? '/', 'http://127.0.0.1');
    const path = pathname.startsWith(base) ? pathname.slice(base.length) : '/elsewhere';
    const page = likePages && files.has(`${path}.html`) ? `${path}.html` : path;
    const name = path.endsWith('/') ? `${path}index.html` : page;
    if (path === '/unanswered') return;
    if (prefersFolders && path.endsWith('.html')) {
      response.writeHead(301, { Location: pathname.replace(/\.html$/, '/') }).end();
    } else if (files.has(name)) {
      // With nothing in the HTTP cache, whatever works offline is the service worker's doing.
      response.writeHead(200, {
        'Content-Type': TYPES[extname(name)],
        'Cache-Control': 'no-store',
      });
      response.end(files.get(name));
    } else if (files.has(`${path}/index.html`)) {
      response.writeHead(301, { Location: `${pathname}/${search}` }).end();
    } else if (likePages) {
      response.writeHead(404, { 'Content-Type': 'text/html' }).end(files.get('/404.html'));
    } else {
      response.writeHead(404).end('Not found');
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}/`,
    publishNewVersion() {
      files = nextVersion(files);
    },
    async stop() {
      if (!server.listening) return;
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

/** Resolves once the service worker has cached the app and taken control of the page. */
export async function untilInstalled(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

/** Brings the app back into view, and resolves once the browser has fetched the new version. */
export async function checkForUpdate(page: Page): Promise<void> {
  await page.evaluate(async () => {
    const next = (target, type) => new Promise((done) => target.addEventListener(type, done));
    const registration = await navigator.serviceWorker.ready;
    document.dispatchEvent(new Event('visibilitychange'));
    await next(registration, 'updatefound');
    await next(registration.installing, 'statechange');
  });
}

function readBuild(folder: string): Map<string, Buffer> {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return new Map(
    paths
      .filter((path) => extname(path) in TYPES)
      .map((path) => [`/${path.replaceAll(sep, '/')}`, readFileSync(join(folder, path))]),
  );
}

/** A page whose scripts were changed, with a security policy that lets them run. */
function withScriptHashes(html: string): string {
  const hashes = scriptHashes(html).map((hash) => `'${hash}'`);
  return html.replace(/script-src [^;"]*/, `script-src 'self' ${hashes.join(' ')}`);
}

function nextVersion(files: Map<string, Buffer>): Map<string, Buffer> {
  const { version } = JSON.parse(String(files.get('/_app/version.json')));
  const rename = (text: string) =>
    text.replaceAll(version, `${version}n`).replace(/\/immutable\/(next\/)*/g, '$&next/');

  return new Map(
    [...files].map(([name, content]) => {
      if (/\.(png|wasm|bin)$/.test(name)) return [rename(name), content];
      const text = rename(String(content));
      return [rename(name), Buffer.from(name.endsWith('.html') ? withScriptHashes(text) : text)];
    }),
  );
}
