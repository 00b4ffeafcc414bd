import type { Tap } from '$lib/game/turn/taps';
import type { TurnView } from '$lib/game/turn/view';
import { facesText } from '$lib/words/scoring';
import t from '$messages/pad';
import type { Stakes } from './stakes';

function undoneText(taps: readonly Tap[]): string {
  const last = taps[taps.length - 1];
  // The advised keep can come in one action with the face that completes a throw.
  const faces = taps.flatMap((tap) => (tap.kind === 'face' ? [tap.face] : []));
  if (faces.length > 0) return t.spoken.undone.faces({ faces: facesText(faces) });
  if (last.kind === 'digits') return t.spoken.undone.digits({ digits: last.digits });
  return t.spoken.undone.other({ kind: last.kind });
}

/** What a screen reader hears after a tap, which is what everyone else sees at a glance. */
export function spokenTurn(view: TurnView, { behind }: Stakes, undone: readonly Tap[]): string {
  const { isFull, isTyped, isBegun, points, shortfall } = view;
  const missing = behind || shortfall?.missing;
  return [
    undone.length > 0 && undoneText(undone),
    isFull && !isTyped && t.spoken.complete,
    isBegun && points > 0 && t.spoken.total({ points }),
    isBegun && points > 0 && missing && t.spoken.needs({ points: missing }),
  ]
    .filter(Boolean)
    .join(' ');
}
