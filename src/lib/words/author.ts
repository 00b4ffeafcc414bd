import type { Author } from '$lib/game/record/record';
import t from '$messages/author';

/** "Ann’s phone", "phone 3", or "another phone" if it is not known. */
export function authorText(author: Author | null): string {
  if (!author) return t.unknown;
  const { number, name } = author;
  return name === null ? t.numbered({ number }) : t.named({ name });
}
