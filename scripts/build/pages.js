import { createHash } from 'node:crypto';
import { PSEUDO } from '../words/pseudo-language.js';

// Runs before the app in a page that a host serves under another name than the router's
// (/new/, /new.html, any unknown address), and gives the page its proper address.
const SETTLE_ADDRESS = `{
  const path = document.currentScript.dataset.address || location.pathname.replace(/(index)?\\.html$/, '');
  if (path !== location.pathname) {
    for (const link of document.querySelectorAll('link')) link.href = link.href;
    history.replaceState(history.state, '', path + location.search + location.hash);
  }
}`;

// In syntax that any browser reads, since one that is too old may not start the app at all.
// Firefox has :has() from 121. CSS nesting tells Safari 16.5 from 16.4, whose WebAssembly SIMD
// can give wrong numbers.
const TELL_OLD_BROWSER = `if (!(window.DecompressionStream && [].toSorted
  && CSS.supports('color', 'color-mix(in srgb, red, red)') && CSS.supports('selector(:has(a))')
  && (!/^Apple/.test(navigator.vendor) || CSS.supports('selector(&)'))))
  document.getElementById('old-browser').hidden = false;`;

// The browser may make its one offer to install before the app has loaded, and would otherwise
// show it at any moment, even in a game. src/lib/ui/device/install.svelte.ts takes it from here.
const HOLD_INSTALL_PROMPT = `addEventListener('beforeinstallprompt', function (event) {
  event.preventDefault();
  window.installPrompt = event;
});`;

// SvelteKit links the styles of all that a screen may come to load, such as the camera. Only the
// routes' own, which are numbered, and the common ones are needed at once. The rest come with their code.
const LATER_STYLES = /\s*<link href="[^"]*\/assets\/(?!\d+\.|common\.)[^"]*" rel="stylesheet">/g;

/** The page, with what it says where the app cannot start. No language has been chosen by then. */
export function withWarnings(html, catalogues) {
  const inEveryLanguage = (message) =>
    [...catalogues]
      .filter(([tag]) => tag !== PSEUDO)
      .map(([tag, { page }]) => `<p lang="${tag}">${page[message]}</p>`)
      .join('');
  const warnings = [
    `<noscript>${inEveryLanguage('noScript')}</noscript>`,
    `<div id="old-browser" role="alert" hidden>${inEveryLanguage('oldBrowser')}</div>`,
    `<script>${TELL_OLD_BROWSER}</script>`,
  ];
  return html.replace('<body>', (body) => body + warnings.join(''));
}

/** The page, with a content security policy that lets its own inline scripts run and no others. */
export function withScriptHashes(html) {
  const hashes = [...html.matchAll(/<script[^>]*>(.*?)<\/script>/gs)].map(
    ([, script]) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  );
  return html.replace(/script-src [^;"]*/, `script-src 'self' ${hashes.join(' ')}`);
}

/** A prerendered page, for the place where SvelteKit put it. */
export function inPlace(html) {
  return finished(html, '');
}

/** A prerendered page, to be served from elsewhere. `prefix` leads from there to the app's root. */
export function moved(html, prefix, route) {
  const relinked = html.replace(/href="(\.\.?\/)+/g, `href="${prefix}`);
  if (relinked === html) throw new Error(`The page for ${route} has no relative links to move.`);
  return finished(relinked, ` data-address="${prefix}${route}"`);
}

function finished(html, attributes) {
  if (!html.includes('<body>')) throw new Error('src/app.html needs a plain <body> tag.');
  const script = `<script${attributes}>${SETTLE_ADDRESS}${HOLD_INSTALL_PROMPT}</script>`;
  return withScriptHashes(
    html.replace(LATER_STYLES, '').replace('<body>', (body) => body + script),
  );
}
