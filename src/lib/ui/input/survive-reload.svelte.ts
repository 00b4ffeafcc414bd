import { onDestroy } from 'svelte';
import { version } from '$app/environment';
import { page } from '$app/state';

// JSON has no NaN, which is what a field holds while its text is no number.
const NOT_A_NUMBER = '\u0000NaN';

function attempt(use: (storage: Storage) => void): void {
  try {
    use(sessionStorage);
  } catch {
    // Where storage is blocked or full, a form starts afresh after a reload.
  }
}

/**
 * Keeps what a form holds through a reload of this tab, until its component is left. Only the
 * version that wrote it reads it back, so its shape can be trusted.
 */
export function surviveReload<Entered>(
  form: string,
  read: () => Entered,
  restore: (entered: Entered) => void,
): void {
  const key = `farkle:form:${version}:${form}:${page.url.search}`;
  attempt((storage) => {
    const text = storage.getItem(key);
    if (text) restore(JSON.parse(text, (_, value) => (value === NOT_A_NUMBER ? NaN : value)));
  });
  $effect(() => {
    const text = JSON.stringify(read(), (_, value) => (Number.isNaN(value) ? NOT_A_NUMBER : value));
    attempt((storage) => storage.setItem(key, text));
  });
  onDestroy(() => attempt((storage) => storage.removeItem(key)));
}
