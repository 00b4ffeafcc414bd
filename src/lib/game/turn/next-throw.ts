import { positionsOf, sameFaces, type Face } from '$lib/scoring/dice';
import type { Keep } from '$lib/scoring/keeps';
import { isSameData } from '$lib/util/plain-data';
import { accept, refuse } from '$lib/util/result';
import type { Checked } from '../refusals';
import { afterKeep } from './position';
import type { Tap } from './taps';
import { isFull, selectedKeep, type Turn } from './turn';
import type { TurnView } from './view';

/** One way in which a turn can come to its next throw. */
export interface Way {
  kind: 'selected' | 'otherKeep' | 'takeOver';
  /** How many dice that throw has. */
  dice: number;
  /** What is kept from the throw before it, if anything. */
  keep: Keep | null;
  /** Whether it undoes a keep that a person confirmed, or breaks up one of its combinations. */
  overrules: boolean;
  /** What must be entered before its faces. */
  taps: Tap[];
}

function splits(selected: Keep, other: Keep): boolean {
  return other.parts.some((part) => !selected.parts.some((whole) => isSameData(whole, part)));
}

function otherKeepsOf(view: TurnView, open: Turn, taps: (positions: number[]) => Tap[]): Way[] {
  const { rules } = view.conditions;
  const selected = selectedKeep(rules, open);
  if (!selected.ok) return [];
  // A person confirms a keep by rolling on with it, by picking it, or by entering only its dice.
  const isConfirmed = open !== view.turn || open.isChosen || !isFull(open);
  return open.keeps
    .filter(({ faces }) => !sameFaces(faces, selected.value.faces))
    .map((keep) => ({
      kind: 'otherKeep',
      dice: afterKeep(rules, open.before, keep).dice,
      keep,
      overrules: isConfirmed || splits(selected.value, keep),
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
      { kind: 'selected', dice, keep: keep.value, overrules: false, taps: [roll] },
      ...otherKeepsOf(view, turn, (positions) => [{ kind: 'keep', positions }, roll]),
    ]);
  }

  const ways: Way[] = [
    { kind: 'selected', dice, keep: turn.throws.at(-1)?.keep ?? null, overrules: false, taps: [] },
  ];
  if (turn.previous?.since.length === 0) {
    const open = turn.previous.turn;
    ways.push(
      ...otherKeepsOf(view, open, (positions) => [{ kind: 'lateKeep', back: 1, positions }]),
    );
  }
  if (offer?.dice) {
    const taps: Tap[] = [{ kind: 'takeOver', dice: offer.dice }];
    ways.push({ kind: 'takeOver', dice: offer.dice, keep: null, overrules: false, taps });
  }
  return accept(ways);
}

/** A whole throw from the camera, as the taps of one action. */
export function cameraTaps(way: Way, faces: readonly Face[]): Tap[] {
  return [...way.taps, ...faces.map((face): Tap => ({ kind: 'face', face, byCamera: true }))];
}
