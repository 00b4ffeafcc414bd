import { resolve } from '$app/paths';
import type { Pathname } from '$app/types';

/** Every screen keeps its state in the query, so that a static host can serve it. */
export function address(path: Pathname, query: Record<string, string | undefined> = {}): string {
  const given = Object.entries(query).filter((pair): pair is [string, string] => Boolean(pair[1]));
  // Colons and commas are legal in a query, and leave house rules readable.
  const search = String(new URLSearchParams(given)).replace(/%3A|%2C/g, decodeURIComponent);
  return resolve('/') + path.slice(1) + (search && `?${search}`);
}

export function gameAddress(id: string): string {
  return address('/game', { id });
}

/** The game that a screen shows, or was opened from. */
export function gameIdIn({ searchParams }: Pick<URL, 'searchParams'>): string | null {
  return searchParams.get('id') ?? searchParams.get('game');
}

export function turnAddress(id: string, seq: number): string {
  return address('/sheet', { id, line: String(seq) });
}

export function absolute(path: string): string {
  return new URL(path, location.href).href;
}
