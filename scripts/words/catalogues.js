import { languageTags, readCatalogue } from './languages.js';
import { PSEUDO, pseudoCatalogue } from './pseudo-language.js';
import { translationFaults } from './translation-faults.js';

/** A language's catalogue. One that could not word every screen is refused. */
export function checkedCatalogue(tag) {
  const source = readCatalogue();
  if (tag === PSEUDO) return pseudoCatalogue(source);
  const catalogue = readCatalogue(tag);
  const faults = translationFaults(catalogue, source).map((fault) => `${tag}.json: ${fault}`);
  if (faults.length > 0) throw new Error(faults.join('\n'));
  return catalogue;
}

/** Every catalogue by its tag, the pseudo-language's too. */
export function checkedCatalogues() {
  return new Map([...languageTags(), PSEUDO].map((tag) => [tag, checkedCatalogue(tag)]));
}
