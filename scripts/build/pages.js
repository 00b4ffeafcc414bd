import { createHash } from 'node:crypto';

/** The hash of each inline script in a page, as a content security policy names it. */
export function scriptHashes(html) {
  // A browser hashes a script with plain line feeds, whatever a checkout on Windows has.
  const scripts = html.replaceAll('\r\n', '\n').matchAll(/<script[^>]*>(.*?)<\/script>/gs);
  return Array.from(
    scripts,
    ([, script]) => `sha256-${createHash('sha256').update(script).digest('base64')}`,
  );
}

/**
 * A copy of a prerendered page, to be served from another folder. `prefix` leads from there to the
 * app's root. SvelteKit writes each page for one place only, and has no option for a second.
 */
export function moved(html, prefix, route) {
  const relinked = html.replace(/href="(\.\.?\/)+/g, `href="${prefix}`);
  if (relinked === html) throw new Error(`The page for ${route} has no relative links to move.`);
  return relinked.replace('data-address=""', `data-address="${prefix}${route}"`);
}
