import { positionsOf, sameFaces, type Face } from '$lib/scoring/dice';
import type { Keep } from '$lib/scoring/keeps';
import { accept, refuse } from '$lib/util/result';
import type { Checked } from '../refusals';
import { afterKeep } from './position';
import type { Tap } from './taps';
import type { Turn } from './turn';
import type { TurnView } from './view';

/** One way in which a turn can come to its next throw. */
export interface Way {
  kind: 'selected' | 'otherKeep' | 'takeOver';
  /** How many dice that throw has. */
  dice: number;
  /** What is kept from the throw before it, if anything. */
  keep: Keep | null;
  /** What must be entered before its faces. */
  taps: Tap[];
}

function otherKeepsOf(view: TurnView, open: Turn, taps: (positions: number[]) => Tap[]): Way[] {
  const selected = open.selection.map((position) => open.faces[position]);
  return open.keeps
    .filter(({ faces }) => !sameFaces(faces, selected))
    .map((keep) => ({
      kind: 'otherKeep',
      dice: afterKeep(view.conditions.rules, open.before, keep).dice,
      keep,
      taps: taps(positionsOf(open.faces, keep.faces)),
    }));
}

/** The way that the screen shows, then those that the table may have taken instead, best first. */
export function waysToThrow(view: TurnView): Checked<Way[]> {
  const { turn, keep, offer } = view;
  const { dice } = view.position;
  if (view.isTyped) return refuse({ code: 'typedTotal' });
  if (turn.faces.length > 0) {
    if (!keep.ok) return keep;
    const roll: Tap = { kind: 'roll' };
    return accept([
      { kind: 'selected', dice, keep: keep.value, taps: [roll] },
      ...otherKeepsOf(view, turn, (positions) => [{ kind: 'keep', positions }, roll]),
    ]);
  }

  const ways: Way[] = [
    { kind: 'selected', dice, keep: turn.throws.at(-1)?.keep ?? null, taps: [] },
  ];
  if (turn.previous?.since.length === 0) {
    const open = turn.previous.turn;
    ways.push(
      ...otherKeepsOf(view, open, (positions) => [{ kind: 'lateKeep', back: 1, positions }]),
    );
  }
  if (offer?.dice) {
    const taps: Tap[] = [{ kind: 'takeOver', dice: offer.dice }];
    ways.push({ kind: 'takeOver', dice: offer.dice, keep: null, taps });
  }
  return accept(ways);
}

/** A whole throw from the camera, as the taps of one action. */
export function cameraTaps(way: Way, faces: readonly Face[]): Tap[] {
  return [...way.taps, ...faces.map((face): Tap => ({ kind: 'face', face, byCamera: true }))];
}
