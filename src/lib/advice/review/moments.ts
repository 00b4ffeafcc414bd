import {
  nameOf,
  turnLines,
  type GameState,
  type RulingLine,
  type TurnLine,
} from '$lib/game/replay/state';
import { courseOf } from '$lib/reports/course';
import { figure } from '$lib/rules/text';
import { facesText } from '$lib/scoring/wording';
import type { PlayerReview, WeighedTurn } from './review';

/** Fewer points than this decide nothing. */
const NOTABLE = 100;

export interface Moment {
  line: TurnLine | RulingLine;
  text: string;
}

function largest<Item>(items: Item[], size: (item: Item) => number): Item[] {
  return items
    .filter((item) => size(item) >= NOTABLE)
    .sort((a, b) => size(b) - size(a))
    .slice(0, 1);
}

function leadMoments(state: GameState): Moment[] {
  return courseOf(state)
    .leadChanges.slice(-1)
    .map(({ line, leader }) => {
      const took = `${nameOf(state, leader)} took the lead`;
      const how =
        line.kind === 'ruling'
          ? 'by a table ruling'
          : line.player === leader
            ? `with ${figure(line.change)}`
            : `on ${nameOf(state, line.player)}’s penalty`;
      return {
        line,
        text: `${took} ${how}, and ${state.winners ? 'never lost it' : 'holds it still'}.`,
      };
    });
}

function choiceText({ line, worstChoice }: WeighedTurn): string {
  const { kind, throwIndex = 0, cost = 0, betterKeep = [] } = worstChoice ?? {};
  const points = figure(line.scored.throws[throwIndex].after.points);
  const more = `was worth about ${figure(cost)} more`;
  if (kind === 'keep')
    return `kept ${facesText(line.play.throws[throwIndex].keep)}, where keeping ${facesText(betterKeep)} ${more}`;
  return kind === 'banked'
    ? `played safe at ${points}, where rolling on ${more}`
    : `pushed on at ${points}, where banking ${more}`;
}

/** The few turns that decided a game, in the order that they were played. */
export function momentsOf(state: GameState, reviews: PlayerReview[]): Moment[] {
  const turns = turnLines(state);
  const farkles = turns.filter((line) => line.verdict === 'farkle');
  const told = (line: TurnLine, text: string): Moment => ({
    line,
    text: `${nameOf(state, line.player)} ${text}.`,
  });
  // Banking the target aims at the win, so it is no mistake to have given up points for it.
  const weighed = reviews
    .flatMap((review) => review.weighed)
    .filter(({ line }) => line.total < line.conditions.rules.target);
  const candidates = [
    ...leadMoments(state),
    ...largest(turns, (line) => line.change).map((line) =>
      told(line, `had the turn of the game: ${figure(line.change)}`),
    ),
    ...largest(farkles, (line) => line.scored.points).map((line) =>
      told(line, `had ${figure(line.scored.points)} on the table, and farkled`),
    ),
    ...largest(farkles, (line) => -line.change).map((line) =>
      told(line, `farkled once too often, and paid ${figure(-line.change)}`),
    ),
    ...largest(weighed, (turn) => turn.worstChoice?.cost ?? 0).map((turn) =>
      told(turn.line, choiceText(turn)),
    ),
  ];
  const isFirst = ({ line }: Moment, index: number): boolean =>
    candidates.findIndex((each) => each.line === line) === index;
  return candidates.filter(isFirst).sort((a, b) => a.line.seq - b.line.seq);
}
