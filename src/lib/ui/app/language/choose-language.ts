import { asset } from '$app/paths';
import { readLocalText, writeLocalText } from '$lib/storage/local';
import { loadCatalogue } from '$lib/words/catalogue';
import { DEFAULT_LANGUAGE, OFFERED, nearestLanguage } from '$lib/words/offered';

// This runs before there are any words, so it must import nothing that uses them.

const KEY = 'language';

let wanted = DEFAULT_LANGUAGE;

/** What was asked for, which is not the language in use if it is unknown or could not be fetched. */
export function wantedLanguage(): string {
  return wanted;
}

/** Loads the address's language, the last one chosen, the browser's, or else English. */
export async function chooseLanguage(): Promise<void> {
  const asked = new URLSearchParams(location.search).get('lang') ?? '';
  const chosen = nearestLanguage(asked);
  if (chosen) remember(chosen);

  const preferred = [asked, readLocalText(KEY) ?? '', ...navigator.languages]
    .flatMap((locale) => nearestLanguage(locale) ?? [])
    .concat(DEFAULT_LANGUAGE);
  wanted = asked && !chosen ? asked : preferred[0];

  // A page's first formatter is by far the slowest to make, so that is done while the words are on their way.
  setTimeout(() => new Intl.NumberFormat(preferred[0]));
  // Offline, only a language that was used before is there, and any is better than a blank page.
  const tag = await loadFirstOf(new Set([...preferred, ...OFFERED]));
  document.documentElement.lang = tag;
  document.querySelector('link[rel=manifest]')?.setAttribute('href', manifestOf(tag));
  for (const line of document.querySelectorAll<HTMLElement>('#old-browser p'))
    line.hidden = line.lang !== tag;
}

/** The choice moves from the address to this browser, so that a copied address does not pass it on. */
function remember(tag: string): void {
  if (!writeLocalText(KEY, tag)) return;
  const url = new URL(location.href);
  // `searchParams.delete` would escape the colons and commas of the other parameters.
  const pairs = url.search.slice(1).split('&');
  url.search = pairs.filter((pair) => !pair.startsWith('lang=')).join('&');
  history.replaceState(history.state, '', url);
}

async function loadFirstOf([tag, ...others]: Iterable<string>): Promise<string> {
  try {
    await loadCatalogue(tag);
    return tag;
  } catch (error) {
    if (others.length === 0) throw error;
    return loadFirstOf(others);
  }
}

function manifestOf(tag: string): string {
  return asset(tag === DEFAULT_LANGUAGE ? '/manifest.json' : `/manifest.${tag}.json`);
}
