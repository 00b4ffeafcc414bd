import { isSameData } from '$lib/util/plain-data';
import type { Entry, EntryOf } from './record';

export function isCancelling(entry: Entry): entry is EntryOf<'takeBack' | 'reversal'> {
  return entry.kind === 'takeBack' || entry.kind === 'reversal';
}

/** The entries that a take-back or reversal cancels. A cancelled reversal cancels nothing. */
export function cancelledEntries(entries: readonly Entry[]): Set<number> {
  const cancelled = new Set<number>();
  for (let seq = entries.length - 1; seq >= 0; seq--) {
    const entry = entries[seq];
    if (isCancelling(entry) && !cancelled.has(seq)) cancelled.add(entry.target);
  }
  return cancelled;
}

/** Follows a chain of reversals back to the entry that began it, which this one undoes or not. */
export function originOf(
  entries: readonly Entry[],
  seq: number,
): { origin: number; undoes: boolean } {
  let origin = seq;
  let undoes = false;
  let entry = entries[seq];
  while (isCancelling(entry)) {
    origin = entry.target;
    undoes = !undoes;
    entry = entries[origin];
  }
  return { origin, undoes };
}

/**
 * The farkle that the entry at `seq` records again, with or without the word that it came on the
 * first throw. The take-back just before it only made way, and the table took nothing back.
 */
export function amendedBy(entries: readonly Entry[], seq: number): number | null {
  const back: Entry | undefined = entries[seq - 1];
  const again: Entry | undefined = entries[seq];
  if (back?.kind !== 'takeBack' || again?.kind !== 'turn' || again.at !== back.at) return null;
  const earlier = entries[back.target];
  if (earlier.kind !== 'turn' || earlier.play.firstThrow === again.play.firstThrow) return null;
  return isSameData(earlier.play.throws, again.play.throws) ? back.target : null;
}
