import { SvelteMap } from 'svelte/reactivity';
import type { NextLink } from '$lib/ui/game/session/features';

/** By the id of a table's game, where that table goes next. It is filled in as the cards are read. */
export const nextLinks = new SvelteMap<string, NextLink>();
