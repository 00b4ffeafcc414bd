import { loadLaterWords } from '$lib/words/catalogue';
import type { LayoutLoad } from './$types';

export const ssr = false;
export const prerender = true;

/** All that a first game visits. */
const FIRST_ROUTES = ['/', '/new', '/game'];

export const load: LayoutLoad = async ({ route }) => {
  if (route.id && !FIRST_ROUTES.includes(route.id)) await loadLaterWords();
};
