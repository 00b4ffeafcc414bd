import { onDestroy } from 'svelte';
import { version } from '$app/environment';
import { page } from '$app/state';
import { readLocalText, writeLocalText } from '$lib/storage/local';

// JSON has no NaN, which is what a field holds while its text is no number.
const NOT_A_NUMBER = '\u0000NaN';

/**
 * Keeps what a form holds through a reload of this tab, until its component is left, or for the
 * next visit if `isUnfinished`. Only the version that wrote it reads it back, so its shape can be
 * trusted.
 */
export function surviveReload<Entered>(
  form: string,
  read: () => Entered,
  restore: (entered: Entered) => void,
  isUnfinished?: () => boolean,
): void {
  const key = `form:${version}:${form}:${page.url.pathname}${page.url.search}`;
  const kept = readLocalText(key, 'sessionStorage');
  if (kept) restore(JSON.parse(kept, (_, value) => (value === NOT_A_NUMBER ? NaN : value)));
  $effect(() => {
    const text = JSON.stringify(read(), (_, value) => (Number.isNaN(value) ? NOT_A_NUMBER : value));
    writeLocalText(key, text, 'sessionStorage');
  });
  onDestroy(() => isUnfinished?.() || writeLocalText(key, null, 'sessionStorage'));
}
