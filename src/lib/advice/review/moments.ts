import type { PlayerId } from '$lib/game/record/record';
import { turnLines, type GameState, type RulingLine, type TurnLine } from '$lib/game/replay/state';
import type { Course } from '$lib/reports/course';
import type { Swing } from './chances';

/** Fewer points than this decide nothing, and nor does a smaller share of the win. */
const NOTABLE = 100;
const NOTABLE_SWING = 0.03;
const MOST_SWINGS = 4;

type Highlight =
  | { code: 'lead'; leader: PlayerId }
  | { code: 'bestTurn' | 'worstFarkle' | 'penalty' | 'level'; points: number }
  | { code: 'swing' };

export interface Moment {
  line: TurnLine | RulingLine;
  event: Highlight;
  /** The chance to win of the player whose turn or ruling it was. */
  chance?: { before: number; after: number };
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

/** How the lead came to stand as it does: taken for good, or shared by drawing level. */
function leadMoments(state: GameState, { settledBy }: Course): Moment[] {
  if (!settledBy || state.isInstantWin) return [];
  const { line, leader } = settledBy;
  if (leader) return [{ line, event: { code: 'lead', leader } }];
  return line.change > 0 ? [{ line, event: { code: 'level', points: line.total } }] : [];
}

function inOrder(moments: Moment[]): Moment[] {
  return moments.sort((a, b) => a.line.seq - b.line.seq);
}

/** The largest swings in the chance of whoever played, in the order that they came. */
export function swingMoments(state: GameState, course: Course, swings: readonly Swing[]): Moment[] {
  const level = leadMoments(state, course).find(({ event }) => event.code === 'level');
  const moments = swings.flatMap(({ seq, before, after }): Required<Moment>[] => {
    const line = state.lines.find((each) => each.seq === seq);
    if (!line || line.kind === 'rules') return [];
    const event = level?.line === line ? level.event : ({ code: 'swing' } as const);
    return [{ line, event, chance: { before: before[line.player], after: after[line.player] } }];
  });
  const size = ({ chance }: Required<Moment>): number => Math.abs(chance.after - chance.before);
  return inOrder(
    moments
      .filter((moment) => size(moment) >= NOTABLE_SWING)
      .sort((a, b) => size(b) - size(a))
      .slice(0, MOST_SWINGS),
  );
}

/** Where there are no chances to go by: the few turns that stood out, in the order that they came. */
export function momentsOf(state: GameState, course: Course): Moment[] {
  const turns = turnLines(state);
  const farkles = turns.filter((line) => line.countsAs === 'farkle');
  const candidates = [
    ...leadMoments(state, course),
    ...turnMoments('bestTurn', turns, (line) => line.change),
    ...turnMoments('worstFarkle', farkles, (line) => line.scored.points),
    ...turnMoments('penalty', farkles, (line) => -line.change),
  ];
  const isFirst = ({ line }: Moment, index: number): boolean =>
    candidates.findIndex((each) => each.line === line) === index;
  return inOrder(candidates.filter(isFirst));
}
