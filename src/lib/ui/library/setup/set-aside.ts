import { version } from '$app/environment';
import { readLocalText, writeLocalText } from '$lib/storage/local';
import type { SetupForm } from './form.svelte';

// Set-up's form waits here while the table visits the rules editor, through any reload there. Only
// the version of the app that wrote it reads it back, so its shape can be trusted.

const KEY = `form:${version}:set-aside`;

/** `players` is what the address named, if anything. */
export function setAside(form: SetupForm, players: string | null): void {
  writeLocalText(KEY, JSON.stringify({ players, entered: form.entered }), 'sessionStorage');
}

/** Fills the form with what was set aside, unless the address names other players. */
export function takeSetAside(form: SetupForm, players: string | null): void {
  const waiting = JSON.parse(readLocalText(KEY, 'sessionStorage') ?? 'null');
  writeLocalText(KEY, null, 'sessionStorage');
  if (waiting && (players === null || players === waiting.players)) form.entered = waiting.entered;
}
