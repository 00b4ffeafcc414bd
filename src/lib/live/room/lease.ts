import { readLocalText, writeLocalText } from '$lib/storage/local';
import { newId } from '$lib/util/id';
import { hasPassed } from '../protocol/pace';

// A browser's tabs share one key, so only one of them may speak for it: the one last in use.
// Web Locks would do this, but plain http has none.

const KEY = 'room-tab';
const LAPSES_AFTER_MS = 3000;

const tab = newId();
/** Where nothing can be stored, there is no room for tabs to share either. */
let isAlone = false;

function holder(): { id: string; renewedAt: number } | null {
  const [id, time] = readLocalText(KEY)?.split(' ') ?? [];
  return id ? { id, renewedAt: Number(time) } : null;
}

/** A tab that is out of sight holds on only until another wants it. */
export function takeLease(isInSight = !document.hidden): void {
  isAlone = !writeLocalText(KEY, `${tab} ${isInSight ? Date.now() : 0}`);
}

export function holdsLease(): boolean {
  return isAlone || (holder()?.id ?? tab) === tab;
}

export function hasLeaseLapsed(): boolean {
  return hasPassed(LAPSES_AFTER_MS, holder()?.renewedAt ?? 0, Date.now());
}
