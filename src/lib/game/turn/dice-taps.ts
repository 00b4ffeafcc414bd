import { TURN_LIMIT, wholeSteps, type Rules } from '$lib/rules/rules';
import { positionsOf } from '$lib/scoring/dice';
import { legalKeeps, winsAtOnce, type Keep } from '$lib/scoring/keeps';
import { accept, refuse } from '$lib/util/result';
import type { Checked } from '../refusals';
import {
  afterBlank,
  afterKeep,
  isOverTarget,
  survivesBlank,
  type Conditions,
  type Position,
} from './position';
import type { Tap } from './taps';
import { isFull, selectedKeep, typedPoints, type Turn } from './turn';

export type KeepTap = Extract<Tap, { positions: number[] }>;

function closeThrow(turn: Turn, keep: Keep | null, after: Position): Turn {
  const { faces, before, byCamera } = turn;
  return {
    ...turn,
    throws: [...turn.throws, { faces, keep, before, byCamera }],
    before: after,
    faces: [],
    byCamera: undefined,
    keeps: [],
    selection: [],
    isChosen: false,
    isOver: false,
  };
}

/** Sets the selected keep aside, if faces are entered. */
export function acceptKeep(rules: Rules, turn: Turn): Checked<Turn> {
  if (turn.faces.length === 0) return accept(turn);
  const keep = selectedKeep(rules, turn);
  if (!keep.ok) return keep;
  const closed = closeThrow(turn, keep.value, afterKeep(rules, turn.before, keep.value));
  return accept({ ...closed, previous: { turn, since: [] } });
}

export function rollOnFromDice(rules: Rules, turn: Turn): Checked<Turn> {
  if (turn.faces.length === 0) return refuse({ code: 'nothingEntered' });
  const kept = acceptKeep(rules, turn);
  return kept.ok
    ? accept({ ...kept.value, previous: { turn, since: [], isRolledOn: true } })
    : kept;
}

function deadThrow(turn: Turn, isSurvived: boolean): Turn {
  const closed = closeThrow(turn, null, afterBlank(turn.before));
  if (turn.isOver) return { ...closed, outcome: 'bust' };
  return isSurvived ? closed : { ...closed, outcome: 'farkle' };
}

function remember(turn: Turn, tap: Tap): Turn {
  if (!turn.previous) return turn;
  return { ...turn, previous: { ...turn.previous, since: [...turn.previous.since, tap] } };
}

export function addFace(
  conditions: Conditions,
  current: Turn,
  tap: Extract<Tap, { kind: 'face' }>,
): Checked<Turn> {
  const { rules } = conditions;
  if (current.outcome)
    return accept(remember({ ...current, overflow: [...current.overflow, tap] }, tap));
  const open = isFull(current) ? acceptKeep(rules, current) : accept(current);
  if (!open.ok) return open;

  const { before } = open.value;
  const faces = [...open.value.faces, tap.face];
  const scoring = legalKeeps(rules, faces, before.group);
  const keeps = scoring.filter(({ points }) => !isOverTarget(conditions, before.points + points));
  const turn = {
    ...remember(open.value, tap),
    faces,
    byCamera: tap.byCamera,
    keeps,
    isOver: keeps.length === 0 && scoring.length > 0,
  };
  if (winsAtOnce(rules, faces))
    return accept({ ...closeThrow(turn, scoring[0] ?? null, before), outcome: 'instantWin' });
  if (keeps.length === 0)
    return accept(isFull(turn) ? deadThrow(turn, survivesBlank(rules, before)) : turn);
  // A face that adds nothing leaves the player's own choice alone.
  if (keeps.length === open.value.keeps.length) return accept(turn);
  return accept({ ...turn, selection: positionsOf(faces, keeps[0].faces), isChosen: false });
}

export function select(turn: Turn, { positions, joined }: KeepTap): Checked<Turn> {
  const selection = [...turn.faces.keys()].filter((position) => positions.includes(position));
  const same = selection.join() === turn.selection.join();
  return same ? refuse({ code: 'noChange' }) : accept({ ...turn, selection, isChosen: !joined });
}

/** With points typed or a keep selected, it is the throw after those which farkled. */
export function farkle(rules: Rules, turn: Turn): Checked<Turn> {
  const room = TURN_LIMIT - typedPoints({ ...turn, typed: '' });
  const pending = Math.min(room, wholeSteps(Number(turn.typed)));
  const amounts = pending > 0 ? [...turn.amounts, pending] : turn.amounts;
  if (amounts.length > 0) return accept({ ...turn, amounts, typed: '', outcome: 'farkle' });
  const open = turn.keeps.length > 0 ? acceptKeep(rules, turn) : accept(turn);
  if (!open.ok) return open;
  return accept(
    deadThrow(remember({ ...open.value, typed: '' }, { kind: 'farkle' }), open.value.before.free),
  );
}
