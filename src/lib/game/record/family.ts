import { hashOf } from '$lib/util/plain-data';

/** Copies of a game that went different ways are `id`, `id-2`, `id-3` and so on. */
export function familyOf(id: string): string {
  return id.replace(/-\d+$/, '').slice(0, 56);
}

/** An id for a copy, which is the same whoever makes it for the same `cause`. */
export function copyIdOf(id: string, cause: string): string {
  return `${familyOf(id)}-${hashOf(cause) % 1e7}`;
}
