import type { Player } from '$lib/game/record/record';
import { placedPlayers } from '$lib/game/replay/ending';
import { isCounted, turnLines, type GameState, type TurnLine } from '$lib/game/replay/state';
import { isKnown } from '$lib/game/turn/play';
import { hasExactFinish } from '$lib/rules/rules';
import { pointsWorth } from '../turn/points';
import { advisedTermsOf, termsOf } from '../turn/terms';
import type { Decision } from './decisions';
import { forgoneStart, isAsPlayed } from './judged';
import { weighTurn, type TurnWeight } from './luck';

interface WeighedTurn extends TurnWeight {
  line: TurnLine;
}

interface PlayerReview {
  player: Player;
  /** How many turns the player took, and those of them that could be weighed. */
  turns: number;
  weighed: WeighedTurn[];
  /** Null where no turn could be weighed, or so many lack dice that a figure would mislead. */
  sums: TurnWeight | null;
  /** Whether entering more of the dice would have given a figure. */
  lacksDice: boolean;
}

function hasAllFaces({ play, scored }: TurnLine): boolean {
  return play.typed === null && scored.throws.every(isKnown);
}

function isBare({ play }: TurnLine): boolean {
  return play.typed === null && play.throws.every(({ faces }) => faces.length === 0);
}

/** Whether a turn would be weighed if all its dice were entered. */
function isOrdinary(line: TurnLine): boolean {
  return !line.inFinalRound && isAsPlayed(line);
}

/** A farkle with no dice counts as a dead first throw only if this player usually enters every face. */
function weighable(lines: TurnLine[]): TurnLine[] {
  const telling = lines.filter((line) => !isBare(line));
  const entersFaces =
    telling.length > 0 && telling.filter(hasAllFaces).length * 2 >= telling.length;
  return (entersFaces ? lines : telling).filter((line) => isOrdinary(line) && hasAllFaces(line));
}

function weigh(line: TurnLine, decisions: readonly Decision[]): WeighedTurn {
  const {
    conditions: { rules, isIn },
    before,
    play,
    scored,
    countsAs,
    change,
  } = line;
  const player = { ...before, isIn };
  const advised = advisedTermsOf(rules, player);
  // The advice has no value for a bank that leaves an unreachable exact finish, so plain points are used.
  const end = { ...scored.start, points: scored.points, mustRoll: false };
  const isDeadEnd =
    countsAs === 'bank' && hasExactFinish(rules) && pointsWorth(rules, advised).bank(end) === null;
  const justified = decisions
    .filter(({ seq, taken }) => seq === line.seq && taken.charge === 0)
    .flatMap(({ throwIndex }) => throwIndex ?? []);
  const circumstances = {
    start: scored.start,
    forgone: forgoneStart(line),
    result: change,
    justified,
  };
  return {
    line,
    ...weighTurn(
      rules,
      isDeadEnd ? termsOf(rules, player) : advised,
      play.throws,
      countsAs === 'bank',
      circumstances,
    ),
  };
}

/** Each player's luck and choices over the turns whose every throw is known. */
export function reviewOf(state: GameState, decisions: readonly Decision[]): PlayerReview[] {
  const taken = turnLines(state).filter((line) => isCounted(line) && line.countsAs !== 'skip');
  const people = placedPlayers(state).flatMap(({ members }) => members);
  return people.map((player) => {
    const lines = taken.filter((line) => line.playedBy.id === player.id);
    const weighed = weighable(lines).map((line) => weigh(line, decisions));
    const sum = (part: keyof TurnWeight): number =>
      weighed.reduce((total, turn) => total + turn[part], 0);
    const lacksDice = weighed.length * 2 < lines.filter(isOrdinary).length;
    const isFair = weighed.length > 0 && !lacksDice;
    const sums = isFair
      ? {
          expectation: sum('expectation'),
          luck: sum('luck'),
          choices: sum('choices'),
          forWin: sum('forWin'),
        }
      : null;
    return { player, turns: lines.length, weighed, sums, lacksDice };
  });
}
