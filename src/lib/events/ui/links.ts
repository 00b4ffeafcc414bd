import type { Pathname } from '$app/types';
import { address } from '$lib/ui/kit/navigation/addresses';
import { joinAddress } from '$lib/ui/kit/navigation/join-address';

/** An address for another device, which cannot use the one that a computer has for itself. */
export function linkForOthers(
  path: Pathname,
  fragment: string,
  addresses: string[] | null,
): string {
  return new URL(address(path) + (fragment && `#${fragment}`), joinAddress(addresses).page).href;
}

export function isUnreachable(addresses: string[] | null): boolean {
  return joinAddress(addresses).problem !== null;
}
