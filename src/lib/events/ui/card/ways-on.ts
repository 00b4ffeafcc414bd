import { SvelteMap } from 'svelte/reactivity';

/** By the id of a table's game, where its result leads. The game's bar fills it in. */
export const waysOn = new SvelteMap<string, { href: string; label: string }>();
