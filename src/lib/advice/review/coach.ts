import type { Game, Player, PlayerId } from '$lib/game/record/record';
import { ReplayRun } from '$lib/game/replay/run';
import { isCounted, type GameState, type RulingLine, type TurnLine } from '$lib/game/replay/state';
import { replay } from '$lib/game/replay/replay';
import { isSameData } from '$lib/util/plain-data';
import { situationOf } from '../game-question';
import type { Aim } from '../question';
import { sharesAt, type Swing } from './chances';
import { decisionsOf, type Decision } from './decisions';
import { habitsOf, type Habits } from './habits';
import type { TurnWeight } from './luck';
import { reviewOf } from './review';
import { slipsOf, type Slip } from './slips';

/** A chart with more gaps than this part of the game would mislead. */
const MOST_GAPS = 0.2;

export interface PlayerCoaching {
  player: Player;
  /** How many turns they took, how many of those could be weighed, and how many choices judged. */
  turns: number;
  weighed: number;
  choices: number;
  sums: TurnWeight | null;
  lacksDice: boolean;
  slips: Slip[];
}

interface Coaching {
  /** Null where these rules have no chances to win. */
  swings: Swing[] | null;
  players: PlayerCoaching[];
}

interface TurnCoaching {
  choices: number;
  slips: Slip[];
}

interface Step {
  line: TurnLine | RulingLine;
  before: GameState;
  after: GameState;
}

/** The counted lines of a game as it now stands corrected, with how things stood around each. */
function* stepsOf(game: Game): Generator<Step> {
  const run = new ReplayRun(game);
  for (const line of replay(game).lines) {
    if (line.kind === 'rules' || !isCounted(line)) continue;
    const before = run.runThrough(game.entries, line.seq);
    yield { line, before, after: run.runThrough(game.entries, line.seq + 1) };
  }
}

function decisionsIn({ line, before }: Step, aim: Aim): Decision[] {
  // A change to the record can leave a turn that was taken out of order.
  const situation = before.up?.id === line.player ? situationOf(before, aim) : null;
  return situation && line.kind === 'turn' ? decisionsOf(situation, line) : [];
}

/** A game can end with no turn, as by an early end or a departure, and its chart must end there too. */
function withEnd(state: GameState, swings: Swing[]): Swing[] {
  const { after: before } = swings[swings.length - 1];
  const after = state.up ? null : sharesAt(state);
  if (!after || state.endedBy === null || isSameData(before, after)) return swings;
  return [...swings, { seq: state.endedBy, round: state.round, before, after }];
}

export function coachGame(game: Game, aim: Aim): Coaching {
  const decisions: Decision[] = [];
  const swings: Swing[] = [];
  let steps = 0;
  for (const step of stepsOf(game)) {
    const before = sharesAt(step.before);
    decisions.push(...decisionsIn(step, aim));
    const after = before && sharesAt(step.after);
    if (before && after) swings.push({ seq: step.line.seq, round: step.line.round, before, after });
    steps += 1;
  }
  const state = replay(game);
  const players = reviewOf(state, decisions).map(({ weighed, ...review }) => {
    const own = decisions.filter(({ person }) => person === review.player.id);
    return { ...review, weighed: weighed.length, choices: own.length, slips: slipsOf(own, aim) };
  });
  const isWhole = swings.length > 0 && swings.length >= steps * (1 - MOST_GAPS);
  return { swings: isWhole ? withEnd(state, swings) : null, players };
}

/** What `coachGame` finds for one turn, without the work for all the others. */
export function coachTurn(game: Game, aim: Aim, seq: number): TurnCoaching {
  const step = [...stepsOf(game)].find(({ line }) => line.seq === seq);
  const decisions = step ? decisionsIn(step, aim) : [];
  return { choices: decisions.length, slips: slipsOf(decisions, aim) };
}

/** `ids` are all that one person has played under. The games come oldest first. */
export function coachPerson(games: readonly Game[], ids: readonly PlayerId[]): Habits | null {
  const isOwn = ({ line }: Step): boolean =>
    line.kind === 'turn' && !line.inFinalRound && ids.includes(line.playedBy.id);
  return habitsOf(
    games.map((game) =>
      [...stepsOf(game)].filter(isOwn).flatMap((step) => decisionsIn(step, 'win')),
    ),
  );
}
