import type { MessageOf } from '../formats/messages';
import { PHONE_LIMIT, type GrantChain, type Phone } from '../formats/sharing-schema';
import type { Key } from '$lib/relay/keys';
import { isSameData } from '$lib/util/plain-data';
import { isAllowed } from './grants';

// The scorekeeper's list of phones. Each function returns the same list if nothing changes.

export function withPhone(phones: Phone[], key: Key, changes: Partial<Phone>): Phone[] {
  const changed = phones.map((phone) => (phone.key === key ? { ...phone, ...changes } : phone));
  return isSameData(changed, phones) ? phones : changed;
}

/** Gives a new phone the next number. In a full list it takes the place of a watcher who has gone. */
export function withArrival(phones: Phone[], key: Key, chain: GrantChain): Phone[] {
  if (phones.some((phone) => phone.key === key)) return phones;
  const number = Math.max(0, ...phones.map((phone) => phone.number)) + 1;
  const arrival = { key, number, name: null, isHere: true, hasLeft: false, ask: null };
  if (phones.length < PHONE_LIMIT) return [...phones, arrival];
  const gone = phones.find((phone) => !phone.isHere && !isAllowed(chain, phone.key));
  return gone ? [...phones.filter((phone) => phone !== gone), arrival] : phones;
}

export function withReport(
  phones: Phone[],
  key: Key,
  chain: GrantChain,
  { name, ask, isLeaving }: MessageOf<'report'>,
): Phone[] {
  const known = phones.find((phone) => phone.key === key)?.ask;
  const isAsking = ask !== null && !isAllowed(chain, key);
  return withPhone(withArrival(phones, key, chain), key, {
    name,
    isHere: !isLeaving,
    hasLeft: isLeaving,
    ask: isAsking ? { id: ask, isDeclined: known?.id === ask && known.isDeclined } : null,
  });
}

/** The phones that are waiting for the scorekeeper to allow them. */
export function askingAmong(phones: Phone[]): Phone[] {
  return phones.filter(({ isHere, ask }) => isHere && ask && !ask.isDeclined);
}
