import type { HoldCause, Refusal } from '$lib/game/refusals';
import hold from '$messages/hold';
import t from '$messages/refusals';
import { authorText } from './author';
import { capitalised } from './locale';
import { byCode } from './messages';
import { keepRefusalText } from './scoring';

export function refusalText(refusal: Refusal): string {
  switch (refusal.code) {
    case 'nothingKept':
    case 'overTarget':
    case 'notThrown':
    case 'doesNotScore':
      return keepRefusalText(refusal);
    case 'held':
      return hold.refused[refusal.did]({ phone: authorText(refusal.by) });
    default:
      return byCode(t, refusal);
  }
}

/** "Ann’s phone is entering this turn." */
export function holdText({ by, did }: HoldCause): string {
  return capitalised(hold.now[did]({ phone: authorText(by) }));
}
