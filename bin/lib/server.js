import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { finished } from 'node:stream';
import sirv from 'sirv';

const HEADERS = {
  // The pages carry the rest of the policy themselves; a meta tag cannot forbid framing.
  'Content-Security-Policy': "frame-ancestors 'none'",
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};

/** An HTTP server, not yet listening, for the built app in `folder`. */
export function createAppServer(folder) {
  // `dev` looks at the disk for each request, so a rebuild does not break a running server.
  const serveFile = sirv(folder, { dev: true, etag: true, gzip: true, extensions: ['html'] });

  async function notFound(response) {
    const page = await readFile(join(folder, '404.html')).catch(() => 'Not found');
    response.writeHead(404, {
      'Content-Type': 'text/html;charset=utf-8',
      'Cache-Control': 'no-cache',
    });
    response.end(page);
  }

  return createServer((request, response) => {
    response.setHeaders(new Map(Object.entries(HEADERS)));
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    }

    const [path] = request.url.split('?');
    // sirv would overlook a doubled slash, but the page's relative links would not.
    if (path.includes('//')) return notFound(response);
    // For the same reason /new/ must get new/index.html, where sirv would pick new.html.
    if (path.endsWith('/')) request.url = `${path}index.html`;
    // Nothing here is large enough to need ranges, and sirv throws on a backward one.
    delete request.headers.range;

    // sirv pipes a file in, and leaves it open when the download is cut off.
    response.on('pipe', (file) => finished(response, () => file.destroy()));

    const hashed = path.startsWith('/_app/immutable/');
    response.setHeader(
      'Cache-Control',
      hashed ? 'public, max-age=31536000, immutable' : 'no-cache',
    );
    serveFile(request, response, () => notFound(response));
  });
}
