import type { Pathname } from '$app/types';
import { address } from '$lib/ui/kit/navigation/addresses';
import { joinAddress } from '$lib/ui/kit/navigation/join-address';

/** The address of one of the app's pages at another `origin` of the same site. */
export function linkAt(origin: string, path: Pathname, fragment: string): string {
  return new URL(`${address(path)}#${fragment}`, origin).href;
}

/** Where other devices find this site, likeliest first. They cannot use the address that a computer has for itself. */
export function originsForOthers(addresses: string[] | null): string[] {
  const { page, others } = joinAddress(addresses);
  return [page, ...others].map((each) => new URL(each).origin);
}

export function isUnreachable(addresses: string[] | null): boolean {
  return joinAddress(addresses).problem !== null;
}

export function boardAddress(code: string): string {
  return `${address('/event/board')}#${code}`;
}
