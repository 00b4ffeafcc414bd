import compile from 'icu-minify/compile';
import format from 'icu-minify/format';
import { checkedCatalogues } from '../../../scripts/words/catalogues.js';
import { flattened } from '../../../scripts/words/languages.js';

const catalogues = checkedCatalogues();

const formatters = {
  getNumberFormat: (locale) => new Intl.NumberFormat(locale),
  getPluralRules: (locale) => new Intl.PluralRules(locale),
};
const untagged = (parts) => parts.join('');

/** A way to say a message, such as `home.newGame`, as the app would in that language. */
export function speakerOf(language) {
  const messages = flattened(catalogues.get(language));
  const locale = messages.get('language.locale');
  return (name, values = {}) => {
    if (!messages.has(name)) throw new Error(`There is no message ${name}.`);
    const all = { ...values, b: untagged, mark: untagged };
    return format(compile(messages.get(name)), locale, all, { formatters });
  };
}
