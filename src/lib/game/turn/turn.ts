import type { Rules } from '$lib/rules/rules';
import { sameFaces, type Face } from '$lib/scoring/dice';
import { checkKeep, type Keep } from '$lib/scoring/keeps';
import { refuse } from '$lib/util/result';
import type { Outcome } from '../record/record';
import type { Checked } from '../refusals';
import { afterKeep, startPosition, type Position } from './position';
import type { Tap } from './taps';

/** A turn as its taps have left it. */
export interface Turn {
  /** The points and dice that it took over, if it did. */
  inherited: { points: number; dice: number } | null;
  /** The throws that are done with. */
  throws: { faces: Face[]; keep: Keep | null; before: Position; byCamera?: true }[];
  /** Where the turn stood before the open throw. */
  before: Position;
  /** The open throw, its legal keeps, and the positions of its selected dice. */
  faces: Face[];
  keeps: Keep[];
  selection: number[];
  /** Whether the camera read those faces. */
  byCamera?: true;
  /** Whether a person picked those dice, and did not just leave the selection as it came. */
  isChosen: boolean;
  /** Whether the open throw scores, but only with keeps that pass an exact finish. */
  isOver: boolean;
  /** The typed amounts that were rolled on from, and the digits of the one being typed. */
  amounts: number[];
  typed: string;
  outcome: Outcome | null;
  /** Whether a farkle with no dice entered is known to have come on the first throw. */
  wasFirstThrow: boolean;
  /** Faces entered after the turn ended by itself. They are the next player's, unless a keep changes. */
  overflow: Tap[];
  previous: KeptThrow | null;
}

/** A turn as it stood while a kept throw was open, and the throws entered since. */
export interface KeptThrow {
  turn: Turn;
  since: Tap[];
  /** Whether a tap on Roll on ended that throw, and not the first face of the next. */
  isRolledOn?: true;
}

export function newTurn(rules: Rules): Turn {
  return {
    inherited: null,
    throws: [],
    before: startPosition(rules),
    faces: [],
    keeps: [],
    selection: [],
    isChosen: false,
    isOver: false,
    amounts: [],
    typed: '',
    outcome: null,
    wasFirstThrow: false,
    overflow: [],
    previous: null,
  };
}

export function isFull(turn: Turn): boolean {
  return turn.faces.length === turn.before.dice;
}

export function selectedKeep(rules: Rules, turn: Turn): Checked<Keep> {
  if (turn.keeps.length === 0) return refuse({ code: turn.isOver ? 'onlyOver' : 'nothingScores' });
  const kept = turn.selection.map((position) => turn.faces[position]);
  const keep = checkKeep(rules, turn.faces, kept, turn.before.group);
  const isAllowed = turn.keeps.some(({ faces }) => sameFaces(faces, kept));
  return keep.ok && !isAllowed ? refuse({ code: 'overTarget' }) : keep;
}

/** Where the turn stands with the selected keep, if it is legal. */
export function positionOf(rules: Rules, turn: Turn): Position {
  const keep = selectedKeep(rules, turn);
  return keep.ok ? afterKeep(rules, turn.before, keep.value) : turn.before;
}

/** Whether the turn is entered as points, which then stand for all its own throws. */
export function isTyped(turn: Turn): boolean {
  return turn.typed !== '' || turn.amounts.length > 0;
}

export function typedPoints(turn: Turn): number {
  return turn.amounts.reduce((sum, amount) => sum + amount, Number(turn.typed));
}

export function turnPoints(rules: Rules, turn: Turn): number {
  return isTyped(turn)
    ? (turn.inherited?.points ?? 0) + typedPoints(turn)
    : positionOf(rules, turn).points;
}

/** Whether the turn has anything in it. Digits that were typed and dropped leave nothing. */
export function isBegun(turn: Turn): boolean {
  return (
    turn.inherited !== null || turn.throws.length > 0 || turn.faces.length > 0 || isTyped(turn)
  );
}

/** A turn's kept throws, from the first on. */
export function keptThrows({ previous }: Turn): KeptThrow[] {
  const kept: KeptThrow[] = [];
  for (let each = previous; each; each = each.turn.previous) kept.push(each);
  return kept.reverse();
}

/** The turn as it stood while the kept throw this far back was open. */
export function earlierThrow(turn: Turn, back: number): Turn | null {
  return keptThrows(turn).at(-back)?.turn ?? null;
}

/** Whether a turn is a farkle of which nothing more is known. */
export function isBareFarkle({
  outcome,
  inherited,
  throws,
  amounts,
  wasFirstThrow,
}: Turn): boolean {
  const isBare =
    !inherited && amounts.length === 0 && throws.every(({ faces }) => faces.length === 0);
  return outcome === 'farkle' && isBare && !wasFirstThrow;
}
