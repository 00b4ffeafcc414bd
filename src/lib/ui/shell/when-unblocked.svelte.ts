import { untrack } from 'svelte';
import { health } from '$lib/storage/health.svelte';

/** Reads again once an older tab has let go of the database. Call it while a component starts. */
export function whenUnblocked(read: () => unknown): void {
  let wasBlocked = false;
  $effect(() => {
    if (wasBlocked && !health.isBlocked) untrack(read);
    wasBlocked = health.isBlocked;
  });
}
