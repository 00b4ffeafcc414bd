import type { Refusal } from '$lib/game/refusals';
import t from '$messages/refusals';
import { byCode } from './messages';
import { keepRefusalText } from './scoring';

export function refusalText(refusal: Refusal): string {
  switch (refusal.code) {
    case 'nothingKept':
    case 'overTarget':
    case 'notThrown':
    case 'doesNotScore':
      return keepRefusalText(refusal);
    default:
      return byCode(t, refusal);
  }
}
