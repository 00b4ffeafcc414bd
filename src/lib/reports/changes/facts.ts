import { openerOf, type FinalCause } from '$lib/game/replay/ending';
import { nameOf, type GameState, type TurnLine } from '$lib/game/replay/state';
import { labelOf, type RulesLabel } from '$lib/rules/presets';
import type { Rules } from '$lib/rules/rules';
import type { Face } from '$lib/scoring/dice';
import { resultOf, type GameResult } from '../result';

/** A turn in figures, with its dice where they are wanted. */
export interface TurnFact {
  code: 'turn';
  countsAs: TurnLine['countsAs'];
  points: number;
  change: number;
  throws: Face[][];
}

/** Why there is a final round or a play-off. `opener` is the name of whoever opened it, if anyone. */
export interface FinalFact {
  code: 'final';
  cause: FinalCause;
  opener: string;
  playOff: boolean;
}

/** How one thing stands in a game. Facts are plain data, and equal where they say the same. */
export type GameFact =
  | TurnFact
  | { code: 'noTurn' }
  | { code: 'figure'; value: number }
  | { code: 'names'; names: string[] }
  | { code: 'isIn' | 'away' | 'counts' | 'fitsBank'; holds: boolean }
  | { code: 'rules'; label: RulesLabel; rules: Rules; other: Rules }
  | FinalFact
  | { code: 'notFinal' }
  | { code: 'result'; result: GameResult }
  | { code: 'inPlay' }
  | { code: 'nobody' };

export function turnFact({ countsAs, scored, change }: TurnLine): TurnFact {
  return { code: 'turn', countsAs, points: scored.points, change, throws: [] };
}

export function seatsFact({ players }: GameState): GameFact {
  return { code: 'names', names: players.map(({ name }) => name) };
}

/** The rules of one state, to be told by how they differ from those of another. */
export function rulesFact({ rules }: GameState, other: GameState): GameFact {
  return { code: 'rules', label: labelOf(rules), rules, other: other.rules };
}

export function finalFact(state: GameState): FinalFact | { code: 'notFinal' } {
  if (!state.final) return { code: 'notFinal' };
  const { cause, playOff } = state.final;
  return { code: 'final', cause, opener: nameOf(state, openerOf(state.final) ?? ''), playOff };
}

export function resultFact(state: GameState): GameFact {
  return state.winners ? { code: 'result', result: resultOf(state) } : { code: 'inPlay' };
}
