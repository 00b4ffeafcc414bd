import type { Points } from '$lib/rules/rules';
import type { Face } from '$lib/scoring/dice';
import type { Keep } from '$lib/scoring/keeps';
import type { Checked } from '../refusals';
import { applyTap } from './apply-tap';
import {
  firstThrowPenalty,
  isOverTarget,
  offerOf,
  shortfall,
  type Conditions,
  type Offer,
  type Position,
  type Shortfall,
} from './position';
import { isBegun, isFull, isTyped, positionOf, selectedKeep, turnPoints, type Turn } from './turn';

/** A turn with all that a screen needs to know of it, so that no screen applies a rule. */
export interface TurnView {
  conditions: Conditions;
  turn: Turn;
  /** The selected keep, or why the selected dice are none. */
  keep: Checked<Keep>;
  /** Where the turn stands with that keep. */
  position: Position;
  points: number;
  isTyped: boolean;
  isBegun: boolean;
  /** Every face of the open throw is entered. */
  isFull: boolean;
  shortfall: Shortfall | null;
  canBank: boolean;
  canRoll: boolean;
  /** What may be taken over, until the turn begins. */
  offer: Offer | null;
  /** Whether the typed points pass an exact finish, so that banking them is a bust. */
  isOverTarget: boolean;
  /** Under an exact finish, the points that the turn still lacks. */
  toTarget: number | null;
  /** What a Farkle tap would cost now, on top of any streak. */
  firstThrowPenalty: Points;
}

export function viewOf(conditions: Conditions, turn: Turn): TurnView {
  const { rules } = conditions;
  const points = turnPoints(rules, turn);
  return {
    conditions,
    turn,
    keep: selectedKeep(rules, turn),
    position: positionOf(rules, turn),
    points,
    isTyped: isTyped(turn),
    isBegun: isBegun(turn),
    isFull: isFull(turn),
    shortfall: shortfall(conditions, points),
    offer: isBegun(turn) ? null : offerOf(conditions),
    isOverTarget: isOverTarget(conditions, points),
    toTarget: conditions.room === null ? null : conditions.room - points,
    firstThrowPenalty:
      isBegun(turn) && !isTyped(turn) && turn.keeps.length === 0
        ? firstThrowPenalty(rules, turn.before)
        : null,
    canBank: applyTap(conditions, turn, { kind: 'bank' }).ok,
    canRoll: applyTap(conditions, turn, { kind: 'roll' }).ok,
  };
}

/** The view as one more face would leave it, unless that face is refused or ends the turn. */
export function viewAfter({ conditions, turn }: TurnView, face: Face): TurnView | null {
  const next = applyTap(conditions, turn, { kind: 'face', face });
  return next.ok && !next.value.outcome ? viewOf(conditions, next.value) : null;
}
