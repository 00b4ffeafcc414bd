import { createHash } from 'node:crypto';
import { readCatalogue } from './catalogue.js';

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
const TELL_OLD_BROWSER = `if (!(window.DecompressionStream && [].toSorted && CSS.supports('color', 'color-mix(in srgb, red, red)'))) document.getElementById('old-browser').hidden = false;`;

/** What the content security policy needs in order to let those scripts run. */
export const SCRIPT_HASHES = [SETTLE_ADDRESS, TELL_OLD_BROWSER].map(
  (script) => `sha256-${createHash('sha256').update(script).digest('base64')}`,
);

/** A prerendered page, for the place where SvelteKit put it. */
export function inPlace(html) {
  return addScript(html, '');
}

/** A prerendered page, to be served from elsewhere. `prefix` leads from there to the app's root. */
export function moved(html, prefix, route) {
  if (!html.includes('href="./'))
    throw new Error(`The page for ${route} has no relative links to move.`);
  const relinked = html.replaceAll('href="./', `href="${prefix}`);
  return addScript(relinked, ` data-address="${prefix}${route}"`);
}

function addScript(html, attributes) {
  if (!html.includes('<body>')) throw new Error('src/app.html needs a plain <body> tag.');
  const { noScript, oldBrowser } = readCatalogue().page;
  const warnings = `<noscript>${noScript}</noscript><p id="old-browser" role="alert" hidden>${oldBrowser}</p><script>${TELL_OLD_BROWSER}</script>`;
  return html.replace(
    '<body>',
    () => `<body><script${attributes}>${SETTLE_ADDRESS}</script>${warnings}`,
  );
}
