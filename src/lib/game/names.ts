import { NAME_LIMIT } from '$lib/rules/rules';
import type { Refusal } from './refusals';

export function tidyName(name: string): string {
  return name
    .normalize('NFC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** Equal for names that the table could not tell apart. */
export function nameKey(name: string): string {
  return tidyName(name).toLowerCase();
}

export function checkName(name: string, others: readonly string[]): Refusal | null {
  const length = [...tidyName(name)].length;
  if (length === 0) return { code: 'emptyName' };
  if (length > NAME_LIMIT) return { code: 'longName', length, limit: NAME_LIMIT };
  const twin = others.find((other) => nameKey(other) === nameKey(name));
  return twin === undefined ? null : { code: 'duplicateName', name: tidyName(twin) };
}
