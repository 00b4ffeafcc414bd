import type { Player } from '$lib/game/record/record';
import {
  everyoneAt,
  lostItsBank,
  turnLines,
  type GameState,
  type TurnLine,
} from '$lib/game/replay/state';
import { isKnown } from '$lib/game/turn/play';
import {
  isOverTarget,
  offerOf,
  startPosition,
  takenOver,
  type Position,
} from '$lib/game/turn/position';
import { pointsWorth } from '../turn/points';
import { termsOf } from '../turn/terms';
import { weighTurn, type TurnWeight } from './luck';

export interface WeighedTurn extends TurnWeight {
  line: TurnLine;
}

export interface PlayerReview {
  player: Player;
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
    if (line.inFinalRound || !hasAllFaces(line) || !isAsPlayed(line)) return false;
    const isBare = line.play.throws.every(({ faces }) => faces.length === 0);
    return entersFaces || !isBare;
  });
}

/** False where a correction has since made the turn one that could not have been played. */
function isAsPlayed(line: TurnLine): boolean {
  const { verdict, play, scored, conditions } = line;
  const passesTarget = verdict !== 'instantWin' && isOverTarget(conditions, scored.points);
  return verdict === play.outcome && !passesTarget && !lostItsBank(line);
}

/** The other way to begin, where there was one and its dice are known. */
function forgoneStart({ conditions, play }: TurnLine): Position | undefined {
  if (play.tookOver) return startPosition(conditions.rules);
  const offer = offerOf(conditions);
  return offer?.dice ? takenOver(conditions.rules, offer.points, offer.dice) : undefined;
}

function weigh(line: TurnLine): WeighedTurn {
  const {
    conditions: { rules, isIn },
    standing,
    play,
    scored,
    verdict,
    change,
  } = line;
  const terms = termsOf(rules, { ...standing, isIn });
  const advised = { ...terms, avoidsDeadEnds: true };
  // A bank that the advice would never make has no worth by its terms, and is weighed as points.
  const end = { ...scored.start, points: scored.points, mustRoll: false };
  const isDeadEnd =
    verdict === 'bank' && rules.exactFinish && pointsWorth(rules, advised).bank(end) === null;
  const circumstances = { start: scored.start, forgone: forgoneStart(line), result: change };
  return {
    line,
    ...weighTurn(
      rules,
      isDeadEnd ? terms : advised,
      play.throws,
      verdict === 'bank',
      circumstances,
    ),
  };
}

/** Each player's luck and choices over the turns whose every throw is known. */
export function reviewOf(state: GameState): PlayerReview[] {
  const taken = turnLines(state).filter((line) => line.play.outcome !== 'skip');
  return everyoneAt(state).map((player) => {
    const lines = taken.filter((line) => line.playedBy.id === player.id);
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
