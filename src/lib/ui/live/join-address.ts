import { isLoopback } from '$lib/live/wire/relay-setup';
import { absolute, address } from '../common/addresses';

export interface JoinAddress {
  /** The page where a code is typed. With `#CODE` after it, it is the link. */
  page: string;
  /** Other addresses of the same computer, in case the first is not the one that phones can reach. */
  others: string[];
  /** Why no other device can reach it, if none can. */
  problem: 'notServed' | 'noNetwork' | null;
}

/** The address to give others. That of a computer's own browser leads every phone to itself. */
export function joinAddress(addresses: string[] | null): JoinAddress {
  const own = absolute(address('/join'));
  if (!isLoopback(location.hostname)) return { page: own, others: [], problem: null };
  const [page, ...others] = (addresses ?? []).map((base) => new URL(address('/join'), base).href);
  return page
    ? { page, others, problem: null }
    : { page: own, others: [], problem: addresses ? 'noNetwork' : 'notServed' };
}
