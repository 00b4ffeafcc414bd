/** The tags of the languages that can be chosen. Only the files' names are read here. */
export const OFFERED = Object.keys(import.meta.glob('./languages/*.json')).map((path) =>
  path.replace(/^.*\/|\.json$/g, ''),
);

export const DEFAULT_LANGUAGE = 'en';

/** A made-up language for testing, which only an address can choose. */
export const PSEUDO_LANGUAGE = 'en-XA';

export const LOADABLE = [...OFFERED, PSEUDO_LANGUAGE];

/** `de` for `de-AT` or `DE`, and nothing where the app does not speak that language. */
export function nearestLanguage(locale: string): string | undefined {
  const named = (text: string): string | undefined =>
    LOADABLE.find((tag) => tag.toLowerCase() === text.toLowerCase());
  return named(locale) ?? named(locale.split('-')[0]);
}
