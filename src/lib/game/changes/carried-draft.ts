import { isSameData } from '$lib/util/plain-data';
import { fittedDraft } from '../draft';
import type { Draft } from '../record/record';
import { conditionsOf, type GameState } from '../replay/state';
import { applyTap, readTurn } from '../turn/apply-tap';
import type { Conditions } from '../turn/position';
import { parseTaps, tapsText, type Tap } from '../turn/taps';
import { isFull } from '../turn/turn';

/**
 * A keep that was left as it came has no tap, and with more or less room before an exact finish
 * another would come. This writes such keeps out, as far as the turn still fits.
 */
function withKeepsHeld(before: Conditions, after: Conditions, taps: Tap[]): Tap[] {
  const held: Tap[] = [];
  let was = readTurn(before, []);
  let now = was;
  for (const tap of taps) {
    const next = applyTap(before, was, tap);
    if (!next.ok) break;
    const closesThrow =
      next.value.throws.length > was.throws.length &&
      was.keeps.length > 0 &&
      (tap.kind !== 'face' || isFull(was));
    const keep: Tap = { kind: 'keep', positions: was.selection, joined: true };
    for (const each of closesThrow ? [keep, tap] : [tap]) {
      const applied = applyTap(after, now, each);
      if (applied.ok) {
        now = applied.value;
        held.push(each);
      } else if (applied.refusal.code !== 'noChange') return held;
    }
    was = next.value;
  }
  return held;
}

/** The turn in progress, after a change that leaves the same player up under the same rules. */
export function carriedDraft(
  before: GameState,
  after: GameState,
  draft: Draft | null,
): Draft | null {
  if (!draft) return null;
  const was = conditionsOf(before);
  const now = conditionsOf(after);
  const taps = parseTaps(draft.taps);
  // With nothing thrown yet, a bank that has changed is offered afresh.
  if (taps.length === 1 && taps[0].kind === 'takeOver' && !isSameData(was.lastBank, now.lastBank))
    return null;
  const text = was.room === now.room ? draft.taps : tapsText(withKeepsHeld(was, now, taps));
  return fittedDraft(after, text === draft.taps ? draft : { ...draft, taps: text });
}
