import { accept, refuse } from '$lib/rules/result';
import { TURN_LIMIT, type Rules } from '$lib/rules/rules';
import { positionsOf, type Face } from '$lib/scoring/dice';
import { checkKeep, legalKeeps, type Keep } from '$lib/scoring/keeps';
import type { Outcome } from '../record/record';
import type { Checked } from '../refusals';
import {
  afterBlank,
  afterKeep,
  checkPoints,
  shortfall,
  startPosition,
  type Conditions,
  type Position,
} from './position';
import { isFaceTap, type Tap } from './taps';

const TYPED_DIGITS = 7;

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
  /** The digits of a typed total. */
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
    typed: '',
    outcome: null,
    overflow: [],
    previous: null,
  };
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

export function turnPoints(rules: Rules, turn: Turn): number {
  return turn.typed ? Number(turn.typed) : positionOf(rules, turn).points;
}

function closeThrow(turn: Turn, keep: Keep | null, before: Position): Turn {
  const throws = [...turn.throws, { faces: turn.faces, keep }];
  return { ...turn, throws, before, faces: [], keeps: [], selection: [] };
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

function addFace(rules: Rules, current: Turn, tap: `${Face}`): Checked<Turn> {
  if (current.outcome) {
    return accept(remember({ ...current, overflow: [...current.overflow, tap] }, tap));
  }
  const isFull = current.faces.length === current.before.dice;
  const open = isFull ? acceptKeep(rules, current) : accept(current);
  if (!open.ok) return open;
  const turn = remember(open.value, tap);
  const faces = [...turn.faces, Number(tap) as Face];
  const keeps = legalKeeps(rules, faces);
  if (keeps.length === 0) {
    return accept(
      faces.length === turn.before.dice ? deadThrow({ ...turn, faces }) : { ...turn, faces },
    );
  }
  // A face that adds nothing leaves the player's own choice alone.
  const selection =
    keeps.length === turn.keeps.length ? turn.selection : positionsOf(faces, keeps[0].faces);
  return accept({ ...turn, faces, keeps, selection });
}

function select(turn: Turn, digits: string): Checked<Turn> {
  const selection = [...turn.faces.keys()].filter((position) => digits.includes(`${position}`));
  const same = selection.join() === turn.selection.join();
  return same ? refuse({ code: 'noChange' }) : accept({ ...turn, selection });
}

function changePreviousKeep(conditions: Conditions, turn: Turn, digits: string): Checked<Turn> {
  if (!turn.previous) return refuse({ code: 'nothingEntered' });
  let reread = select(turn.previous.turn, digits);
  for (const tap of ['R', ...turn.previous.since] as const) {
    if (reread.ok) reread = applyTap(conditions, reread.value, tap);
  }
  const extra = reread.ok ? reread.value.overflow.length : 0;
  return extra > 0 ? refuse({ code: 'tooManyFaces', extra }) : reread;
}

function farkle(rules: Rules, turn: Turn): Checked<Turn> {
  const open = turn.keeps.length > 0 ? acceptKeep(rules, turn) : accept(turn);
  return open.ok ? accept(deadThrow(remember({ ...open.value, typed: '' }, 'F'))) : open;
}

function bank(conditions: Conditions, turn: Turn): Checked<Turn> {
  if (turn.typed) {
    const points = Number(turn.typed);
    const refusal = checkPoints(points) ?? shortfall(conditions, points);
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
  const [kind, digits] = [tap[0], tap.slice(1)];
  if (turn.typed && !'=CBFS'.includes(kind)) return refuse({ code: 'typedTotal' });
  if (isFaceTap(tap)) return addFace(rules, turn, tap);
  if (kind === 'L') return changePreviousKeep(conditions, turn, digits);
  if (turn.outcome) return refuse({ code: 'noChange' });
  switch (kind) {
    case 'K':
      return select(turn, digits);
    case 'R':
      return turn.faces.length > 0 ? acceptKeep(rules, turn) : refuse({ code: 'nothingEntered' });
    case 'B':
      return bank(conditions, turn);
    case 'F':
      return farkle(rules, turn);
    case 'S':
      return accept({ ...turn, outcome: 'skip' });
    case 'C':
      return turn.typed ? accept({ ...turn, typed: '' }) : refuse({ code: 'noChange' });
    default: {
      const typed = turn.typed + digits;
      if (typed.length > TYPED_DIGITS) return refuse({ code: 'overLimit', limit: TURN_LIMIT });
      return accept({ ...turn, typed });
    }
  }
}

/** The turn that these taps make. A tap that no longer fits, as under other rules, is passed over. */
export function readTurn(conditions: Conditions, taps: readonly Tap[]): Turn {
  return taps.reduce((turn, tap) => {
    const next = applyTap(conditions, turn, tap);
    return next.ok ? next.value : turn;
  }, newTurn(conditions.rules));
}
