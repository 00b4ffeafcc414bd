import { nameOf, type GameState, type TurnLine } from '$lib/game/replay/state';
import { labelOf, type RulesLabel } from '$lib/rules/presets';
import type { Rules } from '$lib/rules/rules';
import type { Face } from '$lib/scoring/dice';
import { victoryOf, type Victory } from '../victory';

/** A turn in figures, with its dice where they are wanted. */
export interface TurnFact {
  code: 'turn';
  countsAs: TurnLine['countsAs'];
  points: number;
  change: number;
  throws: Face[][];
}

/** How one thing stands in a game. Facts are plain data, and equal where they say the same. */
export type Fact =
  | TurnFact
  | { code: 'noTurn' }
  | { code: 'figure'; value: number }
  | { code: 'names'; names: string[] }
  | { code: 'isIn' | 'away' | 'counts' | 'fitsBank'; holds: boolean }
  | { code: 'rules'; label: RulesLabel; rules: Rules; other: Rules }
  | { code: 'final'; opener: string; target: number; playOff: boolean }
  | { code: 'notFinal' }
  | ({ code: 'result' } & Victory)
  | { code: 'inPlay' }
  | { code: 'nobody' };

export function turnFact({ countsAs, scored, change }: TurnLine): TurnFact {
  return { code: 'turn', countsAs, points: scored.points, change, throws: [] };
}

export function seatsFact({ players }: GameState): Fact {
  return { code: 'names', names: players.map(({ name }) => name) };
}

/** The rules of one state, to be told by how they differ from those of another. */
export function rulesFact({ rules }: GameState, other: GameState): Fact {
  return { code: 'rules', label: labelOf(rules), rules, other: other.rules };
}

export function finalFact(state: GameState): Fact {
  if (!state.final) return { code: 'notFinal' };
  const { opener, target, playOff } = state.final;
  return { code: 'final', opener: nameOf(state, opener), target, playOff };
}

export function resultFact(state: GameState): Fact {
  return state.winners ? { code: 'result', ...victoryOf(state) } : { code: 'inPlay' };
}
