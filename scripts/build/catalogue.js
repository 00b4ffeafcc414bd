import { basename, dirname, join } from 'node:path';
import compile from 'icu-minify/compile';
import { normalizePath } from 'vite';
import { checkedCatalogue } from '../words/catalogues.js';
import { FOLDER, mapMessages } from '../words/languages.js';
import { PSEUDO } from '../words/pseudo-language.js';

const SECTION = '$messages/';

/** The sections that a first game never shows. They are a second file, which `loadLaterWords` fetches. */
const LATER_SECTIONS =
  /^(event.*|editor|card|blank|learn|referee|review|coach|habits|history|transfer|players|share|turn)$/;
const LATER = '?later';

/**
 * A Vite plugin for the catalogues. It checks each one and parses its messages, so that no browser
 * has to, and offers each section of the loaded catalogue as a module, such as `$messages/play`.
 */
export const catalogue = {
  name: 'catalogue',
  enforce: 'pre',
  resolveId(id) {
    if (id.startsWith('$pseudo-language'))
      return id.replace('$pseudo-language', normalizePath(join(FOLDER, `${PSEUDO}.json`)));
    return id.startsWith(SECTION) ? `\0${id}` : undefined;
  },
  load(id) {
    if (id.startsWith(`\0${SECTION}`)) {
      return `import { section } from '$lib/words/messages';
        export default section('${basename(id)}');`;
    }
    if (dirname(id) !== normalizePath(FOLDER)) return undefined;
    const sections = Object.entries(checkedCatalogue(basename(id).replace(/\.json.*/, ''))).filter(
      ([name]) => LATER_SECTIONS.test(name) === id.includes(LATER),
    );
    const messages = mapMessages(Object.fromEntries(sections), compile);
    return { code: `export default ${JSON.stringify(messages)};`, moduleType: 'js' };
  },
};
