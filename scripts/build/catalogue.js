import { basename, dirname, join } from 'node:path';
import compile from 'icu-minify/compile';
import { normalizePath } from 'vite';
import { checkedCatalogue, checkedCatalogues } from '../words/catalogues.js';
import { FOLDER, mapMessages } from '../words/languages.js';
import { PSEUDO } from '../words/pseudo-language.js';

const SECTION = '$messages/';
/** Most tables never run an event, so these are left out of the catalogue that every page loads. */
const ON_DEMAND = ['eventSetup', 'organizer', 'eventBoard', 'eventTable'];

function sectionModule(name) {
  if (!ON_DEMAND.includes(name)) {
    return `import { section } from '$lib/words/messages';
      export default section('${name}');`;
  }
  const byLanguage = [...checkedCatalogues()].map(([tag, all]) => [
    tag,
    mapMessages(all[name], compile),
  ]);
  return `import { sectionFrom } from '$lib/words/messages';
    export default sectionFrom(${JSON.stringify(Object.fromEntries(byLanguage))});`;
}

/**
 * A Vite plugin for the catalogues. It checks each one and parses its messages, so that no browser
 * has to, and offers each section of the loaded catalogue as a module, such as `$messages/play`.
 */
export const catalogue = {
  name: 'catalogue',
  enforce: 'pre',
  resolveId(id) {
    if (id === '$pseudo-language') return normalizePath(join(FOLDER, `${PSEUDO}.json`));
    return id.startsWith(SECTION) ? `\0${id}` : undefined;
  },
  load(id) {
    if (id.startsWith(`\0${SECTION}`)) return sectionModule(basename(id));
    if (dirname(id) !== normalizePath(FOLDER)) return undefined;
    const messages = mapMessages(checkedCatalogue(basename(id, '.json')), compile);
    for (const name of ON_DEMAND) delete messages[name];
    return { code: `export default ${JSON.stringify(messages)};`, moduleType: 'js' };
  },
};
