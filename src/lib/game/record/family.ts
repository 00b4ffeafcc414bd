/** Copies of a game that went different ways are `id`, `id-2`, `id-3` and so on. */
export function familyOf(id: string): string {
  return id.replace(/-\d+$/, '').slice(0, 56);
}
