import type { AdviceMode } from '$lib/game/record/record';

const MODES = new Map<string, AdviceMode>([
  ['on', 'on'],
  ['ask', 'request'],
  ['off', 'off'],
]);

/** The advice that an address asks for, if it names a kind that there is. */
export function adviceIn(query: URLSearchParams): AdviceMode | undefined {
  return MODES.get(query.get('advice')?.trim().toLowerCase() ?? '');
}
