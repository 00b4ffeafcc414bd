import { positionsOf, type Face } from '$lib/scoring/dice';
import type { Keep } from '$lib/scoring/keeps';
import { applyTap } from './apply-tap';
import type { Conditions } from './position';
import type { Tap } from './taps';
import { earlierThrow, isFull, type Turn } from './turn';

/** Faces that ran on from one wrong keep seldom fill more throws than this. */
const THROWS_BACK = 2;

/** A keep that may have been the real one, and the tap that makes it so. */
export interface OtherKeep {
  thrown: Face[];
  keep: Keep;
  tap: Tap;
}

/** The keeps that would leave another number of dice, from the latest throws where nobody chose. */
export function otherKeeps(conditions: Conditions, turn: Turn): OtherKeep[] {
  const offers: OtherKeep[] = [];
  for (let back = 1; back <= THROWS_BACK; back++) {
    const open = earlierThrow(turn, back);
    // Whoever enters only the scoring dice has said what they kept.
    if (!open || open.isChosen || !isFull(open)) break;
    const others = open.keeps
      .filter(({ faces }) => faces.length !== open.selection.length)
      .map((keep): OtherKeep => {
        const positions = positionsOf(open.faces, keep.faces);
        return { thrown: open.faces, keep, tap: { kind: 'lateKeep', back, positions } };
      });
    offers.unshift(...others.filter(({ tap }) => applyTap(conditions, turn, tap).ok));
  }
  return offers;
}
