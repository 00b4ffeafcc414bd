import { base, build, files, prerendered, version } from '$service-worker';
import { LOADABLE } from '$lib/words/offered';

declare const self: ServiceWorkerGlobalScope;

// Caches are shared by a whole origin, where there may be other copies of the app.
const CACHE_PREFIX = `farkle-scorekeeper ${base}/ `;
const CACHE = CACHE_PREFIX + version;

const HOME = `${base}/`;
/** It is written after the build, so SvelteKit does not list it. */
const NOTICES = `${base}/notices.txt`;

/** The camera's code, engine and model are large, and are stored only once it is used or asked for. */
const CAMERA = /\/(camera[^/]*|[^/]*\.(wasm|bin))$/;

/** A page registers this script with its language in the address, so a new choice installs it again. */
const LANGUAGE = new URL(self.location.href).searchParams.get('lang');

self.addEventListener('install', (event) => event.waitUntil(precache()));

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

// Pages of one version talk to workers of another, so these messages must keep their meaning.
self.addEventListener('message', (event) => {
  if (event.data?.type === 'switch') {
    const served = serveVersion(event.data.version);
    event.waitUntil(served.finally(() => event.source?.postMessage({ type: 'reload' })));
  }
  if (event.data?.feature === 'camera')
    event.waitUntil(answerForCamera(event.data.type === 'store', event.ports.at(0)));
  if (event.data?.type === 'hello') {
    event.source?.postMessage({ type: 'version', version });
    if (event.data.version === version) event.waitUntil(dropOldVersions());
  }
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(self.registration.scope)) return;
  event.respondWith(request.mode === 'navigate' ? findPage(request) : findFile(request));
});

async function precache(): Promise<void> {
  const hasCamera = await hasStoredCamera();
  const wanted = build.filter(
    (path) => !isOtherLanguage(path) && (hasCamera || !CAMERA.test(path)),
  );
  const downloads = await Promise.all([
    ...prerendered.map(async (path) => [path, await downloadPage(path)] as const),
    ...wanted.map(async (path) => [path, await download(path, 'default')] as const),
    ...[...files, NOTICES].map(async (path) => [path, await download(path, 'reload')] as const),
  ]);

  const cache = await caches.open(CACHE);
  await Promise.all(downloads.map(([path, response]) => cache.put(path, response)));
}

/** A screen's own page preloads its code. The home page starts the same app, and can stand in for one beside it. */
async function downloadPage(path: string): Promise<Response> {
  const page = await download(path === HOME ? path : `${path}.html`, 'reload');
  const entry = build.find((file) => file.includes('/entry/app.')) ?? '';
  const root = path.slice(HOME.length).includes('/') ? '..' : '.';
  // A host may redirect to the copy whose links are for /event/new/, one folder further down.
  const html = (await page.text()).replaceAll('="../../', '="../');
  // It may also do so for /new/, or be part-way through publishing.
  if (html.includes(`href="${root}${entry.slice(base.length)}"`))
    return new Response(html, { headers: page.headers });
  if (path !== HOME && root === '.') return downloadPage(HOME);
  throw new Error(`The host's page for ${path} is not that of version ${version}.`);
}

function isOtherLanguage(path: string): boolean {
  return LOADABLE.some((tag) => tag !== LANGUAGE && path.includes(`/chunks/${tag}.`));
}

async function missingCameraFiles(): Promise<string[]> {
  const paths = build.filter((path) => CAMERA.test(path));
  const stored = await Promise.all(paths.map(cached));
  return paths.filter((_, index) => !stored[index]);
}

async function storeCamera(): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const path of await missingCameraFiles())
    await cache.put(path, await download(path, 'default'));
}

/** Tells a page whether all of the camera is stored, which it is not after a download that failed. */
async function answerForCamera(stores: boolean, port?: MessagePort): Promise<void> {
  if (stores) await storeCamera().catch(() => undefined);
  port?.postMessage({ version, isStored: (await missingCameraFiles()).length === 0 });
}

/** Whoever has the camera offline in one version must have it in the next. */
async function hasStoredCamera(): Promise<boolean> {
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  const stored = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  return stored.flat().some(({ url }) => CAMERA.test(url));
}

/**
 * Starts serving a downloaded version, whose own worker takes over once every tab has closed.
 * `skipWaiting` is no way to do this: Chromium puts it off while a request is in flight, which on
 * a poor signal can be minutes, and a reload in the middle of it can hang.
 */
async function serveVersion(wanted: string): Promise<void> {
  if (!(await caches.has(CACHE_PREFIX + wanted))) return;
  const [from, to] = await Promise.all([caches.open(CACHE_PREFIX + wanted), caches.open(CACHE)]);
  for (const path of prerendered) {
    const page = await from.match(path, { ignoreVary: true });
    if (page) await to.put(path, page);
  }
}

async function download(path: string, cache: RequestCache): Promise<Response> {
  const response = await fetch(path, { cache });
  if (!response.ok) throw new Error(`${path} could not be fetched: status ${response.status}.`);
  // A copy forgets any redirect on the way, for which a browser would refuse it as a page.
  return new Response(await response.blob(), { headers: response.headers });
}

async function findPage(request: Request): Promise<Response> {
  const url = new URL(request.url);
  if (prerendered.includes(url.pathname)) return (await cached(url.pathname)) ?? fetch(request);

  const stem = url.pathname.replace(/(\/index\.html|\.html|\/)$/, '');
  const page = stem === base ? HOME : stem;
  if (prerendered.includes(page)) return Response.redirect(page + url.search + url.hash);

  // The address may belong to something else on this host, so the host gets the first say.
  const response = await findFile(request).catch(() => undefined);
  return response && response.status !== 404 ? response : Response.redirect(`${base}/missing`);
}

async function findFile(request: Request): Promise<Response> {
  const { pathname } = new URL(request.url);
  // A tab that is on another version finds its scripts in that version's cache.
  return (
    (await cached(pathname)) ??
    (await caches.match(pathname, { ignoreVary: true })) ??
    fetch(request)
  );
}

function cached(path: string): Promise<Response | undefined> {
  return caches.match(path, { cacheName: CACHE, ignoreVary: true });
}

/** Called for a tab on this version. If it is the only tab, nothing needs the older ones. */
async function dropOldVersions(): Promise<void> {
  const names = await caches.keys();
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const { scope, installing, waiting, active } = self.registration;
  const changing = installing || waiting || active?.state !== 'activated';
  if (changing || windows.filter(({ url }) => url.startsWith(scope)).length > 1) return;

  const old = names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}
