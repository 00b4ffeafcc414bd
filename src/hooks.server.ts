// There is no server: this runs as the build prerenders each page, and under `npm run dev`.
import type { Handle } from '@sveltejs/kit';
import { DEFAULT_LANGUAGE, OFFERED } from '$lib/words/offered';

type PageWords = Record<'noScript' | 'oldBrowser' | 'description', string>;

const catalogues = import.meta.glob<{ page: PageWords }>('./lib/words/languages/*.json', {
  eager: true,
  import: 'default',
});

function wordsIn(tag: string): PageWords {
  return catalogues[`./lib/words/languages/${tag}.json`].page;
}

/** For a warning that shows where the app cannot start, when no language has been chosen. */
function inEveryLanguage(message: keyof PageWords): string {
  return OFFERED.map((tag) => `<p lang="${tag}">${wordsIn(tag)[message]}</p>`).join('');
}

/** What a messaging app shows for a link. It cannot tell what follows the #. */
interface Preview {
  title: string;
  description: string;
}

/* eslint-disable no-restricted-syntax -- A messaging app does not run the page, so these are in English only. */
const APP_PREVIEW: Preview = {
  title: 'Farkle Scorekeeper',
  description: wordsIn(DEFAULT_LANGUAGE).description,
};

const PREVIEWS: Partial<Record<string, Preview>> = {
  '/join': {
    title: 'Follow our game of Farkle',
    description: 'See the scores and each roll as it happens. There’s nothing to install.',
  },
  '/shared': {
    title: 'A game of Farkle',
    description: 'Open it to see the scoresheet, or to carry on playing.',
  },
  '/event/board': {
    title: 'Follow our Farkle night',
    description: 'Find your table, and see the standings as they change.',
  },
  '/rules': {
    title: 'How we play Farkle',
    description: 'What each roll scores at our table, and how the game ends.',
  },
};
/* eslint-enable no-restricted-syntax */

/** Fills in the blanks of app.html. */
export const handle: Handle = ({ event, resolve }) => {
  const preview = PREVIEWS[event.route.id ?? ''] ?? APP_PREVIEW;
  const blanks: Record<string, string> = {
    previewTitle: preview.title,
    previewDescription: preview.description,
    noScript: inEveryLanguage('noScript'),
    oldBrowser: inEveryLanguage('oldBrowser'),
  };
  return resolve(event, {
    // Every screen needs the Latin letters, and only some names and languages need the rest.
    preload: ({ type, path }) => type === 'js' || path.includes('figtree-latin-wght'),
    transformPageChunk: ({ html }) => html.replace(/%page\.(\w+)%/g, (_, name) => blanks[name]),
  });
};
