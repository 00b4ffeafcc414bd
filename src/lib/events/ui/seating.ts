import type { Board, BoardRow } from '../board';
import { LOCALE } from '$lib/words/locale';

const alphabet = new Intl.Collator(LOCALE, { numeric: true });

export function byName<Named extends { name: string }>(people: Iterable<Named>): Named[] {
  return [...people].sort((a, b) => alphabet.compare(a.name, b.name));
}

export function seatedByName({ rows }: Board): BoardRow[] {
  return byName(rows.filter(({ table }) => table !== null));
}
