import type { Keep } from '$lib/scoring/keeps';
import type { Checked } from '../refusals';
import { shortfall, type Conditions, type Position, type Shortfall } from './position';
import {
  applyTap,
  isBegun,
  isFull,
  isTyped,
  positionOf,
  selectedKeep,
  turnPoints,
  type Turn,
} from './turn';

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
    canBank: applyTap(conditions, turn, { kind: 'bank' }).ok,
  };
}
