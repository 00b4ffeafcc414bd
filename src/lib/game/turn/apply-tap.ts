import { TURN_LIMIT, leavesTooMany, type Rules } from '$lib/rules/rules';
import { accept, refuse } from '$lib/util/result';
import type { Checked, Refusal } from '../refusals';
import { acceptKeep, addFace, farkle, rollOnFromDice, select } from './dice-taps';
import { changeEarlierKeep } from './late-keep';
import {
  checkPoints,
  offerOf,
  shortfall,
  takenOver,
  type Conditions,
  type Position,
} from './position';
import type { Tap } from './taps';
import {
  isBareFarkle,
  isBegun,
  isTyped,
  newTurn,
  turnPoints,
  typedPoints,
  type Turn,
} from './turn';

const TYPED_DIGITS = 7;

function checkTyped(rules: Rules, turn: Turn): Refusal | null {
  return checkPoints(Number(turn.typed)) ?? checkPoints(turnPoints(rules, turn));
}

function rollOn(rules: Rules, turn: Turn): Checked<Turn> {
  if (!isTyped(turn)) return rollOnFromDice(rules, turn);
  const amount = Number(turn.typed);
  if (amount === 0) return refuse({ code: 'nothingTyped' });
  const refusal = checkTyped(rules, turn);
  return refusal
    ? refuse(refusal)
    : accept({ ...turn, amounts: [...turn.amounts, amount], typed: '' });
}

function addDigits(turn: Turn, digits: string): Checked<Turn> {
  const typed = turn.typed + digits;
  if (typed.length > TYPED_DIGITS) return refuse({ code: 'overLimit', limit: TURN_LIMIT });
  return accept({ ...turn, typed });
}

function whyMustRoll({ opening, misses, hot, dice }: Position, rules: Rules): Refusal {
  if (misses > 0) return { code: 'mustRetry' };
  if (opening) return { code: 'mustScore' };
  if (!hot && leavesTooMany(rules, dice)) return { code: 'diceLeft', most: rules.bankDice ?? 0 };
  return { code: hot && rules.hotDice === 'mustRoll' ? 'mustRoll' : 'mustConfirm' };
}

/** A typed total past an exact finish is recorded as it was called, and replay finds it a bust. */
function bankTyped(conditions: Conditions, turn: Turn): Checked<Turn> {
  const { rules } = conditions;
  if (turn.inherited && typedPoints(turn) === 0) return refuse({ code: 'mustScore' });
  const refusal = checkTyped(rules, turn) ?? shortfall(conditions, turnPoints(rules, turn));
  return refusal ? refuse(refusal) : accept({ ...turn, outcome: 'bank' });
}

function bankDice(conditions: Conditions, turn: Turn): Checked<Turn> {
  const kept = acceptKeep(conditions.rules, turn);
  if (!kept.ok) return kept;
  const { before } = kept.value;
  if (before.points === 0) return refuse({ code: 'nothingEntered' });
  if (before.mustRoll && before.points !== conditions.room)
    return refuse(whyMustRoll(before, conditions.rules));
  const missing = shortfall(conditions, before.points);
  return missing ? refuse(missing) : accept({ ...kept.value, outcome: 'bank' });
}

/** One that is under way stands, with nothing inherited, even if its bank is corrected away. */
function takeOver(conditions: Conditions, turn: Turn, dice: number): Checked<Turn> {
  if (isBegun(turn) || dice > conditions.rules.dice) return refuse({ code: 'noOffer' });
  const points = conditions.lastBank?.points ?? 0;
  return accept({
    ...turn,
    inherited: { points, dice },
    before: takenOver(conditions.rules, points, dice),
  });
}

export function applyTap(conditions: Conditions, turn: Turn, tap: Tap): Checked<Turn> {
  const { rules } = conditions;
  const isForDice = tap.kind === 'face' || tap.kind === 'keep' || tap.kind === 'lateKeep';
  if (isForDice && isTyped(turn)) return refuse({ code: 'typedTotal' });
  if (tap.kind === 'face') return addFace(conditions, turn, tap);
  if (tap.kind === 'lateKeep') return changeEarlierKeep(conditions, turn, tap);
  if (tap.kind === 'firstThrow') {
    return isBareFarkle(turn)
      ? accept({ ...turn, wasFirstThrow: true })
      : refuse({ code: 'noChange' });
  }
  if (turn.outcome) return refuse({ code: 'noChange' });
  switch (tap.kind) {
    case 'keep':
      return select(turn, tap);
    case 'roll':
      return rollOn(rules, turn);
    case 'bank':
      return (isTyped(turn) ? bankTyped : bankDice)(conditions, turn);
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
    case 'takeOver':
      return takeOver(conditions, turn, tap.dice);
  }
}

/** All of these new taps, or the refusal of the first that does not fit. */
export function applyTaps(conditions: Conditions, turn: Turn, taps: readonly Tap[]): Checked<Turn> {
  let next: Checked<Turn> = accept(turn);
  for (const tap of taps) {
    if (tap.kind === 'takeOver' && !offerOf(conditions)) return refuse({ code: 'noOffer' });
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
