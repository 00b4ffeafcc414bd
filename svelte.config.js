import { readFileSync } from 'node:fs';
import { readRelays } from './bin/lib/relays.js';
import { portableAdapter } from './scripts/build/adapter.js';
import { fingerprint } from './scripts/build/fingerprint.js';
import { scriptHashes } from './scripts/build/pages.js';

const { BASE_PATH, RELAY_URL } = process.env;
const { relays, problem } = RELAY_URL ? readRelays(RELAY_URL, 'RELAY_URL') : { relays: [] };
if (problem) throw new Error(problem);

const template = readFileSync(new URL('src/app.html', import.meta.url), 'utf8');

/** The `style` attribute that hides SvelteKit's route announcer. The browser tests fail if it changes. */
const ANNOUNCER_STYLE = 'sha256-S8qMpvofolR8Mpjy4kQvEm7m1q8clzU4dfDH0AmvZjo=';

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: {
    runes: true,
    warningFilter: (warning) =>
      !(warning.code === 'const_tag_deprecated' && warning.filename?.includes('.svelte-kit')),
  },
  kit: {
    adapter: portableAdapter({ basePath: BASE_PATH, relays }),
    version: { name: fingerprint() },
    serviceWorker: {
      // The app registers it when idle, so that precaching never holds up the first game.
      register: false,
      // Many hosts refuse to serve dotfiles, and one refusal would fail the whole precache.
      // The screenshots are only for the browser's offer to install.
      files: (file) => !/(^|\/)\.|^screenshots\//.test(file),
    },
    csp: {
      mode: 'hash',
      directives: {
        'default-src': ['none'],
        // SvelteKit adds the hash of its own script, but not of those in the template.
        'script-src': ['self', ...scriptHashes(template)],
        'style-src': ['self'],
        'style-src-attr': ['unsafe-hashes', ANNOUNCER_STYLE],
        'font-src': ['self'],
        'img-src': ['self', 'data:'],
        'connect-src': ['self', ...new Set(relays.map((relay) => new URL(relay).origin))],
        'manifest-src': ['self'],
        'worker-src': ['self'],
        'base-uri': ['none'],
        'form-action': ['self'],
      },
    },
  },
};
