import { resolve } from '$app/paths';
import type { Pathname } from '$app/types';

/** Every screen keeps its state in the query, so that a static host can serve it. */
export function address(path: Pathname, query: Record<string, string | undefined> = {}): string {
  const given = Object.entries(query).filter((pair): pair is [string, string] => Boolean(pair[1]));
  return resolve(path) + (given.length > 0 ? `?${new URLSearchParams(given)}` : '');
}

export function gameAddress(id: string): string {
  return address('/game', { id });
}

export function turnAddress(id: string, seq: number): string {
  return address('/sheet', { id, line: String(seq) });
}

export function absolute(path: string): string {
  return new URL(path, location.href).href;
}
