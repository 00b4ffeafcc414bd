import { failureOf } from '$lib/storage/health.svelte';
import t from '$messages/failure';

/** For a write outside a game, which is refused whole and not tried again. */
export function failureText(error: unknown): string {
  return t[failureOf(error)];
}
