import { isSameData } from '$lib/util/plain-data';
import { accept, refuse } from '$lib/util/result';
import type { Checked } from '../refusals';
import { addFace, farkle, rollOnFromDice, select, type KeepTap } from './dice-taps';
import type { Conditions } from './position';
import type { Tap } from './taps';
import { isFull, keptThrows, type KeptThrow, type Turn } from './turn';

function enterAgain(conditions: Conditions, turn: Turn, taps: readonly Tap[]): Checked<Turn> {
  let next: Checked<Turn> = accept(turn);
  for (const tap of taps) {
    if (!next.ok) break;
    if (tap.kind === 'face') next = addFace(conditions, next.value, tap);
    else if (next.value.outcome) return refuse({ code: 'laterThrows' });
    else next = farkle(conditions.rules, next.value);
  }
  return next;
}

/** Whether the table said that a throw ended where it did, however many dice it now has. */
function endsThere({ turn: open, isRolledOn }: KeptThrow, whole: Turn): boolean {
  // After a farkle that the app called, a throw that only filled the places may have been cut short.
  const mayBeCutShort = whole.outcome !== null && isFull(open) && !open.isChosen;
  return Boolean(isRolledOn) && !mayBeCutShort;
}

/** Ends a later throw as the table did: with its own choice of dice, if they are the same dice. */
function endAgain({ rules }: Conditions, turn: Turn, kept: KeptThrow, whole: Turn): Checked<Turn> {
  const { faces, selection, isChosen } = kept.turn;
  const wasRolledOn = endsThere(kept, whole);
  // The table rolled on from these dice, so they were no farkle.
  if (wasRolledOn && turn.outcome && !whole.outcome) return refuse({ code: 'laterThrows' });
  const ends = wasRolledOn && turn.faces.length > 0;
  const isSameThrow = (ends || isFull(turn)) && isSameData(turn.faces, faces);
  const chosen = isSameThrow ? { ...turn, selection, isChosen } : turn;
  if (!ends) return accept(chosen);
  const next = rollOnFromDice(rules, chosen);
  return next.ok ? next : refuse({ code: 'laterThrows' });
}

/** Changes what was kept from an earlier throw, and reads all the faces since then again. */
export function changeEarlierKeep(
  conditions: Conditions,
  turn: Turn,
  tap: KeepTap & { back: number },
): Checked<Turn> {
  const kept = keptThrows(turn);
  if (tap.back > kept.length) return refuse({ code: 'nothingEntered' });
  const [changed, ...later] = kept.slice(-tap.back);
  let next = select(changed.turn, tap);
  if (next.ok) next = rollOnFromDice(conditions.rules, next.value);
  if (next.ok) next = enterAgain(conditions, next.value, changed.since);
  for (const each of later) {
    if (next.ok) next = endAgain(conditions, next.value, each, turn);
    if (next.ok) next = enterAgain(conditions, next.value, each.since);
  }
  const extra = next.ok ? next.value.overflow.length : 0;
  return extra > 0 ? refuse({ code: 'tooManyFaces', extra }) : next;
}
