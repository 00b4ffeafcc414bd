import {
  POINT_STEP,
  TURN_LIMIT,
  bankThreshold,
  leavesTooMany,
  type Points,
  type Rules,
} from '$lib/rules/rules';
import { groupAfter, type AlikeGroup } from '$lib/scoring/joining';
import { needsConfirming, type Keep } from '$lib/scoring/keeps';
import type { Refusal } from '../refusals';

/** Where a turn stands between two throws. */
export interface Position {
  points: number;
  /** How many dice the next throw uses. */
  dice: number;
  hot: boolean;
  /** The next throw is safe. */
  free: boolean;
  mustRoll: boolean;
  group: AlikeGroup | null;
  /** How many times the last die has been thrown in vain. */
  misses: number;
  /** How the turn began, until something is kept. */
  opening: 'fresh' | 'takeOver' | null;
}

/** A bank, and the dice that it left, which are unknown after a typed total. */
export interface Offer {
  points: number;
  dice: number | null;
}

/** What a turn is played under. */
export interface Conditions {
  rules: Rules;
  isIn: boolean;
  /** Under an exact finish, the most that the turn may score. */
  room: number | null;
  /** The turn before, if it was another side's bank. */
  lastBank: Offer | null;
}

export function startPosition(rules: Rules): Position {
  return {
    points: 0,
    dice: rules.dice,
    hot: false,
    free: false,
    mustRoll: false,
    group: null,
    misses: 0,
    opening: 'fresh',
  };
}

export function takenOver(rules: Rules, points: number, dice: number): Position {
  return { ...startPosition(rules), points, dice, mustRoll: true, opening: 'takeOver' };
}

/** What the player may take over in place of a fresh throw. */
export function offerOf({ rules, isIn, room, lastBank }: Conditions): Offer | null {
  const mayTake = rules.piggyback === 'anyone' || (rules.piggyback === 'onceIn' && isIn);
  if (!mayTake || !lastBank || lastBank.points >= (room ?? Infinity)) return null;
  // The rules may have changed to five dice since.
  return { ...lastBank, dice: lastBank.dice && Math.min(lastBank.dice, rules.dice) };
}

export function afterKeep(rules: Rules, before: Position, keep: Keep): Position {
  const points = Math.min(TURN_LIMIT, before.points + keep.points);
  const hot = keep.faces.length >= before.dice;
  const owesThrow =
    (hot && rules.hotDice === 'mustRoll') ||
    needsConfirming(rules, keep) ||
    leavesTooMany(rules, before.dice - keep.faces.length);
  return {
    points,
    dice: hot ? rules.dice : before.dice - keep.faces.length,
    hot,
    free: hot && rules.hotDice === 'freeThrow',
    mustRoll: owesThrow && points < TURN_LIMIT,
    group: hot ? null : groupAfter(rules, before.group, keep.faces),
    misses: 0,
    opening: null,
  };
}

/** Whether the turn goes on after a throw from here with nothing to keep. */
export function survivesBlank(rules: Rules, { free, dice, misses }: Position): boolean {
  return free || (dice === 1 && misses + 1 < rules.lastDieTries);
}

export function afterBlank(before: Position): Position {
  if (before.free) return { ...before, hot: false, free: false, mustRoll: false };
  return { ...before, hot: false, mustRoll: true, misses: before.misses + 1 };
}

/** What a farkle from here costs on top of any streak. */
export function firstThrowPenalty(rules: Rules, { opening }: Pick<Position, 'opening'>): Points {
  return opening && (opening === 'fresh' ? rules.blankPenalty : rules.piggybackPenalty);
}

export function checkPoints(points: number): Refusal | null {
  if (points > TURN_LIMIT) return { code: 'overLimit', limit: TURN_LIMIT };
  return points % POINT_STEP === 0 ? null : { code: 'notMultiple', points };
}

export function isOverTarget({ room }: Conditions, points: number): boolean {
  return room !== null && points > room;
}

export type Shortfall = Extract<Refusal, { missing: number }>;

/** What these points lack of the opening score or the turn minimum. Landing on the target lacks nothing. */
export function shortfall({ rules, isIn, room }: Conditions, points: number): Shortfall | null {
  const threshold = bankThreshold(rules, isIn);
  const needs = Math.min(threshold, Math.max(POINT_STEP, room ?? Infinity));
  if (points >= needs) return null;
  const code = !isIn && threshold === rules.openingScore ? 'belowOpening' : 'belowMinimum';
  return { code, needs, missing: needs - points };
}
