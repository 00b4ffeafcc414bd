import { flushSync } from 'svelte';
import { on } from 'svelte/events';

/** Has a screen draw what it has put off, just before it is printed. Call it while a component starts. */
export function beforePrint(showAll: () => void): void {
  $effect(() => on(window, 'beforeprint', () => flushSync(showAll)));
}
