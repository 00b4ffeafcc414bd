import { isLoopback } from '$lib/util/hosts';
import { absolute, address } from './addresses';

interface JoinAddress {
  /** The page where a code is typed. With `#CODE` after it, it is the link. */
  page: string;
  /** Other addresses of the same computer, in case the first is not the one that phones can reach. */
  others: string[];
  /** Why no other device can reach it, if none can. */
  problem: 'notServed' | 'noNetwork' | null;
}

const joinPagesAt = (addresses: string[] | null): string[] =>
  (addresses ?? []).map((base) => new URL(address('/join'), base).href);

/** The address to give others. That of a computer's own browser leads every phone to itself. */
export function joinAddress(addresses: string[] | null): JoinAddress {
  const own = absolute(address('/join'));
  const pages = joinPagesAt(addresses);
  if (!isLoopback(location.hostname)) {
    const others = pages.includes(own) ? pages.filter((page) => page !== own) : [];
    return { page: own, others, problem: null };
  }
  const [page, ...others] = pages;
  return page
    ? { page, others, problem: null }
    : { page: own, others: [], problem: addresses ? 'noNetwork' : 'notServed' };
}

/**
 * The page for joining at the computer's .local name, if it was opened by a number. Safari on iOS 26.1 and
 * 26.2 can refuse a WebSocket to a private IP address, and still allow one to the name.
 */
export function joinPageByName(addresses: string[] | null): string | undefined {
  if (isLoopback(location.hostname)) return undefined;
  return joinAddress(addresses).others.find((page) => new URL(page).hostname.endsWith('.local'));
}
