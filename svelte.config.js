import adapter from '@sveltejs/adapter-static';
import { fingerprint } from './scripts/build/fingerprint.js';

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: {
    runes: true,
    warningFilter: (warning) =>
      !(warning.code === 'const_tag_deprecated' && warning.filename?.includes('.svelte-kit')),
  },
  kit: { adapter: adapter({ fallback: '404.html' }), version: { name: fingerprint() } },
};
