import { accept, refuse } from '$lib/rules/result';
import { TURN_LIMIT, type Rules } from '$lib/rules/rules';
import { positionsOf, type Face } from '$lib/scoring/dice';
import { checkKeep, legalKeeps, type Keep } from '$lib/scoring/keeps';
import type { Outcome } from '../record/record';
import type { Checked, Refusal } from '../refusals';
import {
  afterBlank,
  afterKeep,
  checkPoints,
  shortfall,
  startPosition,
  type Conditions,
  type Position,
} from './position';
import type { Tap } from './taps';

const TYPED_DIGITS = 7;

type KeepTap = Extract<Tap, { positions: number[] }>;

/** A turn as its taps have left it. */
export interface Turn {
  /** The throws that are done with. */
  throws: { faces: Face[]; keep: Keep | null }[];
  /** Where the turn stood before the open throw. */
  before: Position;
  /** The open throw, its legal keeps, and the positions of its selected dice. */
  faces: Face[];
  keeps: Keep[];
  selection: number[];
  /** Whether a person picked those dice, and did not just leave the selection as it came. */
  isChosen: boolean;
  /** The typed amounts that were rolled on from, and the digits of the one being typed. */
  amounts: number[];
  typed: string;
  outcome: Outcome | null;
  /** Faces entered after an automatic farkle. They are the next player's, unless a keep changes. */
  overflow: Tap[];
  /** The turn while its last kept throw was open, and the throws entered since. */
  previous: { turn: Turn; since: Tap[] } | null;
}

function newTurn(rules: Rules): Turn {
  return {
    throws: [],
    before: startPosition(rules),
    faces: [],
    keeps: [],
    selection: [],
    isChosen: false,
    amounts: [],
    typed: '',
    outcome: null,
    overflow: [],
    previous: null,
  };
}

export function isFull(turn: Turn): boolean {
  return turn.faces.length === turn.before.dice;
}

export function selectedKeep(rules: Rules, turn: Turn): Checked<Keep> {
  if (turn.keeps.length === 0) return refuse({ code: 'nothingScores' });
  const kept = turn.selection.map((position) => turn.faces[position]);
  return checkKeep(rules, turn.faces, kept);
}

/** Where the turn stands with the selected keep, if it is legal. */
export function positionOf(rules: Rules, turn: Turn): Position {
  const keep = selectedKeep(rules, turn);
  return keep.ok ? afterKeep(rules, turn.before, keep.value) : turn.before;
}

/** Whether the turn is entered as points, which then stand for all of it, dice or no dice. */
export function isTyped(turn: Turn): boolean {
  return turn.typed !== '' || turn.amounts.length > 0;
}

export function typedPoints(turn: Turn): number {
  return turn.amounts.reduce((sum, amount) => sum + amount, Number(turn.typed));
}

export function turnPoints(rules: Rules, turn: Turn): number {
  return isTyped(turn) ? typedPoints(turn) : positionOf(rules, turn).points;
}

/** Whether the turn has anything in it. Digits that were typed and dropped leave nothing. */
export function isBegun(turn: Turn): boolean {
  return turn.throws.length > 0 || turn.faces.length > 0 || isTyped(turn);
}

function closeThrow(turn: Turn, keep: Keep | null, before: Position): Turn {
  const throws = [...turn.throws, { faces: turn.faces, keep }];
  return { ...turn, throws, before, faces: [], keeps: [], selection: [], isChosen: false };
}

/** Sets the selected keep aside, if faces are entered. */
function acceptKeep(rules: Rules, turn: Turn): Checked<Turn> {
  if (turn.faces.length === 0) return accept(turn);
  const keep = selectedKeep(rules, turn);
  if (!keep.ok) return keep;
  const closed = closeThrow(turn, keep.value, afterKeep(rules, turn.before, keep.value));
  return accept({ ...closed, previous: { turn, since: [] } });
}

function deadThrow(turn: Turn): Turn {
  const closed = closeThrow(turn, null, afterBlank(turn.before));
  return turn.before.free ? closed : { ...closed, outcome: 'farkle' };
}

function remember(turn: Turn, tap: Tap): Turn {
  if (!turn.previous) return turn;
  return { ...turn, previous: { ...turn.previous, since: [...turn.previous.since, tap] } };
}

function addFace(rules: Rules, current: Turn, tap: Extract<Tap, { kind: 'face' }>): Checked<Turn> {
  if (current.outcome) {
    return accept(remember({ ...current, overflow: [...current.overflow, tap] }, tap));
  }
  const open = isFull(current) ? acceptKeep(rules, current) : accept(current);
  if (!open.ok) return open;
  const turn = remember(open.value, tap);
  const faces = [...turn.faces, tap.face];
  const keeps = legalKeeps(rules, faces);
  if (keeps.length === 0) {
    return accept(
      faces.length === turn.before.dice ? deadThrow({ ...turn, faces }) : { ...turn, faces },
    );
  }
  // A face that adds nothing leaves the player's own choice alone.
  if (keeps.length === turn.keeps.length) return accept({ ...turn, faces, keeps });
  return accept({
    ...turn,
    faces,
    keeps,
    selection: positionsOf(faces, keeps[0].faces),
    isChosen: false,
  });
}

function select(turn: Turn, { positions, joined }: KeepTap): Checked<Turn> {
  const selection = [...turn.faces.keys()].filter((position) => positions.includes(position));
  const same = selection.join() === turn.selection.join();
  return same ? refuse({ code: 'noChange' }) : accept({ ...turn, selection, isChosen: !joined });
}

/** A kept throw this far back as it stood while it was open, and the throws entered since. */
export function earlierThrow(turn: Turn, back: number): Turn['previous'] {
  if (back <= 1 || !turn.previous) return turn.previous;
  const earlier = earlierThrow(turn.previous.turn, back - 1);
  return earlier && { turn: earlier.turn, since: [...earlier.since, ...turn.previous.since] };
}

function changeEarlierKeep(
  conditions: Conditions,
  turn: Turn,
  tap: KeepTap & { back: number },
): Checked<Turn> {
  const earlier = earlierThrow(turn, tap.back);
  if (!earlier) return refuse({ code: 'nothingEntered' });
  const selected = select(earlier.turn, tap);
  if (!selected.ok) return selected;
  const reread = applyTaps(conditions, selected.value, [{ kind: 'roll' }, ...earlier.since]);
  const extra = reread.ok ? reread.value.overflow.length : 0;
  return extra > 0 ? refuse({ code: 'tooManyFaces', extra }) : reread;
}

function farkle(rules: Rules, turn: Turn): Checked<Turn> {
  if (turn.amounts.length > 0) return accept({ ...turn, typed: '', outcome: 'farkle' });
  const open = turn.keeps.length > 0 ? acceptKeep(rules, turn) : accept(turn);
  return open.ok
    ? accept(deadThrow(remember({ ...open.value, typed: '' }, { kind: 'farkle' })))
    : open;
}

function checkTyped(turn: Turn): Refusal | null {
  return checkPoints(Number(turn.typed)) ?? checkPoints(typedPoints(turn));
}

function rollOn(rules: Rules, turn: Turn): Checked<Turn> {
  if (!isTyped(turn)) {
    return turn.faces.length > 0 ? acceptKeep(rules, turn) : refuse({ code: 'nothingEntered' });
  }
  const amount = Number(turn.typed);
  if (amount === 0) return refuse({ code: 'nothingTyped' });
  const refusal = checkTyped(turn);
  return refusal
    ? refuse(refusal)
    : accept({ ...turn, amounts: [...turn.amounts, amount], typed: '' });
}

function addDigits(turn: Turn, digits: string): Checked<Turn> {
  const typed = turn.typed + digits;
  if (typed.length > TYPED_DIGITS) return refuse({ code: 'overLimit', limit: TURN_LIMIT });
  return accept({ ...turn, typed });
}

function bank(conditions: Conditions, turn: Turn): Checked<Turn> {
  if (isTyped(turn)) {
    const points = typedPoints(turn);
    const refusal = checkTyped(turn) ?? shortfall(conditions, points);
    return refusal ? refuse(refusal) : accept({ ...turn, outcome: 'bank' });
  }
  const kept = acceptKeep(conditions.rules, turn);
  if (!kept.ok) return kept;
  const { points, mustRoll } = kept.value.before;
  if (points === 0) return refuse({ code: 'nothingEntered' });
  if (mustRoll) return refuse({ code: 'mustRoll' });
  const missing = shortfall(conditions, points);
  return missing ? refuse(missing) : accept({ ...kept.value, outcome: 'bank' });
}

export function applyTap(conditions: Conditions, turn: Turn, tap: Tap): Checked<Turn> {
  const { rules } = conditions;
  const isForDice = tap.kind === 'face' || tap.kind === 'keep' || tap.kind === 'lateKeep';
  if (isForDice && isTyped(turn)) return refuse({ code: 'typedTotal' });
  if (tap.kind === 'face') return addFace(rules, turn, tap);
  if (tap.kind === 'lateKeep') return changeEarlierKeep(conditions, turn, tap);
  if (turn.outcome) return refuse({ code: 'noChange' });
  switch (tap.kind) {
    case 'keep':
      return select(turn, tap);
    case 'roll':
      return rollOn(rules, turn);
    case 'bank':
      return bank(conditions, turn);
    case 'farkle':
      return farkle(rules, turn);
    case 'skip':
      return accept({ ...turn, outcome: 'skip' });
    case 'digits':
      return addDigits(turn, tap.digits);
    case 'clear':
      return isTyped(turn)
        ? accept({ ...turn, amounts: [], typed: '' })
        : refuse({ code: 'noChange' });
  }
}

/** All of these taps, or the refusal of the first that does not fit. */
export function applyTaps(conditions: Conditions, turn: Turn, taps: readonly Tap[]): Checked<Turn> {
  let next: Checked<Turn> = accept(turn);
  for (const tap of taps) {
    if (next.ok) next = applyTap(conditions, next.value, tap);
  }
  return next;
}

/** The turn that these taps make. A tap that no longer fits, as under other rules, is passed over. */
export function readTurn(conditions: Conditions, taps: readonly Tap[]): Turn {
  return taps.reduce((turn, tap) => {
    const next = applyTap(conditions, turn, tap);
    return next.ok ? next.value : turn;
  }, newTurn(conditions.rules));
}

/** Whether the last of these taps, which made this turn, left a throw with nothing to keep. */
export function endsInDeadThrow({ faces, throws }: Turn, taps: readonly Tap[]): boolean {
  const kind = taps.at(-1)?.kind;
  return (
    (kind === 'face' || kind === 'lateKeep') && faces.length === 0 && throws.at(-1)?.keep === null
  );
}
