import { untrack } from 'svelte';
import { health } from '$lib/storage/health.svelte';

/** Reads again when the database opens at last, as once an older tab lets go. Call it while a component starts. */
export function whenUnblocked(read: () => unknown): void {
  const before = health.recoveries;
  $effect(() => {
    if (health.recoveries > before) untrack(read);
  });
}
