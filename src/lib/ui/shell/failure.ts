import { failureOf } from '$lib/storage/health.svelte';
import t from '$messages/shell';

/** For a write outside a game, which is refused whole and not tried again. */
export function failureText(error: unknown): string {
  return t.failure[failureOf(error)];
}
