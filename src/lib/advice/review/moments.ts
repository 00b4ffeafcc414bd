import type { PlayerId } from '$lib/game/record/record';
import { leadersOf, reachesTarget } from '$lib/game/replay/ending';
import { turnLines, type GameState, type RulingLine, type TurnLine } from '$lib/game/replay/state';
import type { Course } from '$lib/reports/course';
import type { Face } from '$lib/scoring/dice';
import type { PlayerReview, WeighedTurn } from './review';

/** Fewer points than this decide nothing. */
const NOTABLE = 100;

type Highlight =
  | { code: 'lead'; leader: PlayerId }
  | { code: 'bestTurn' | 'worstFarkle' | 'penalty'; points: number }
  | { code: 'keep'; kept: Face[]; better: Face[]; cost: number }
  | { code: 'banked' | 'rolled' | 'tookOver' | 'declined'; points: number; cost: number };

export interface Moment {
  line: TurnLine | RulingLine;
  event: Highlight;
}

function largest<Item>(items: Item[], size: (item: Item) => number): Item[] {
  return items
    .filter((item) => size(item) >= NOTABLE)
    .sort((a, b) => size(b) - size(a))
    .slice(0, 1);
}

function turnMoments(
  code: 'bestTurn' | 'worstFarkle' | 'penalty',
  lines: TurnLine[],
  size: (line: TurnLine) => number,
): Moment[] {
  return largest(lines, size).map((line) => ({ line, event: { code, points: size(line) } }));
}

function choiceMoments({ line, worstChoice }: WeighedTurn): Moment[] {
  if (!worstChoice) return [];
  const { kind, throwIndex, cost, betterKeep = [] } = worstChoice;
  const thrown = line.scored.throws.at(throwIndex);
  const isAtStart = kind === 'tookOver' || kind === 'declined';
  const points = (isAtStart ? line.conditions.lastBank : thrown?.after)?.points ?? 0;
  const event: Highlight =
    kind === 'keep'
      ? { code: kind, kept: thrown?.keep ?? [], better: betterKeep, cost }
      : { code: kind, points, cost };
  return [{ line, event }];
}

/** The last change of the lead, unless somebody has drawn level since. */
function leadMoments(state: GameState, { leadChanges }: Course): Moment[] {
  const last = leadChanges.at(-1);
  const leaders = leadersOf(state.rules.ties, state.players);
  if (!last || state.isInstantWin || leaders.length > 1 || leaders[0].id !== last.leader) return [];
  return [{ line: last.line, event: { code: 'lead', leader: last.leader } }];
}

/** The few turns that decided a game, in the order that they were played. */
export function momentsOf(state: GameState, course: Course, reviews: PlayerReview[]): Moment[] {
  const turns = turnLines(state);
  const farkles = turns.filter((line) => line.verdict === 'farkle');
  // Banking the target aims at the win, so it is no mistake to have given up points for it.
  const weighed = reviews
    .flatMap((review) => review.weighed)
    .filter(({ line }) => !reachesTarget(line.conditions.rules, line.total));
  const candidates = [
    ...leadMoments(state, course),
    ...turnMoments('bestTurn', turns, (line) => line.change),
    ...turnMoments('worstFarkle', farkles, (line) => line.scored.points),
    ...turnMoments('penalty', farkles, (line) => -line.change),
    ...largest(weighed, (turn) => turn.worstChoice?.cost ?? 0).flatMap(choiceMoments),
  ];
  const isFirst = ({ line }: Moment, index: number): boolean =>
    candidates.findIndex((each) => each.line === line) === index;
  return candidates.filter(isFirst).sort((a, b) => a.line.seq - b.line.seq);
}
