import type { Author } from '$lib/game/record/record';
import t from '$messages/author';

/** "Ann’s phone", or "phone 3" */
export function authorText({ number, name }: Author): string {
  return name === null ? t.numbered({ number }) : t.named({ name });
}
