import { failureOf } from '$lib/storage/health.svelte';
import t from '$messages/failure';

/** What to say when a write outside a game fails. Nothing was changed, and it is not tried again. */
export function failureText(error: unknown): string {
  return t[failureOf(error)];
}
