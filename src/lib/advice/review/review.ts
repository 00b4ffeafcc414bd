import { turnLines, type GameState, type PlayerState, type TurnLine } from '$lib/game/replay/state';
import { isKnown } from '$lib/game/turn/play';
import { weighTurn, type TurnWeight } from './luck';

export interface WeighedTurn extends TurnWeight {
  line: TurnLine;
}

export interface PlayerReview {
  player: PlayerState;
  /** How many turns the player took, and those of them that could be weighed. */
  turns: number;
  weighed: WeighedTurn[];
  /** Null where most of the turns are left out, so that a figure would mislead. */
  sums: Omit<TurnWeight, 'worstChoice'> | null;
}

function hasAllFaces({ play, scored }: TurnLine): boolean {
  return play.typed === null && scored.throws.every(isKnown);
}

/** A farkle with no dice at all is a dead first throw only for one who enters every face. */
function weighable(lines: TurnLine[]): TurnLine[] {
  const banks = lines.filter((line) => line.verdict === 'bank');
  const entersFaces = banks.filter(hasAllFaces).length * 2 >= banks.length;
  return lines.filter((line) => {
    if (line.inFinalRound || !hasAllFaces(line)) return false;
    const isBare = line.play.throws.every(({ faces }) => faces.length === 0);
    return line.verdict === 'bank' || (line.verdict === 'farkle' && (entersFaces || !isBare));
  });
}

function weigh(line: TurnLine): WeighedTurn {
  const { rules, isIn } = line.conditions;
  return {
    line,
    ...weighTurn(rules, { isIn, penalty: line.atRisk }, line.play.throws, line.verdict === 'bank'),
  };
}

/** Each player's luck and choices over the turns whose every throw is known. */
export function reviewOf(state: GameState): PlayerReview[] {
  const taken = turnLines(state).filter((line) => line.play.outcome !== 'skip');
  return state.players.map((player) => {
    const lines = taken.filter((line) => line.player === player.id);
    const weighed = weighable(lines).map(weigh);
    const sum = (part: 'expectation' | 'luck' | 'choices'): number =>
      weighed.reduce((total, turn) => total + turn[part], 0);
    const isFair = weighed.length > 0 && weighed.length * 2 >= lines.length;
    const sums = isFair
      ? { expectation: sum('expectation'), luck: sum('luck'), choices: sum('choices') }
      : null;
    return { player, turns: lines.length, weighed, sums };
  });
}
