import { isLastTurn } from '$lib/game/replay/ending';
import type { GameState } from '$lib/game/replay/state';
import { stageOfGame, type Summary } from '$lib/reports/summary';
import t from '$messages/stage';

interface Round {
  round: number;
  lastRound?: number | null;
}

/** "Round 7", or "Round 7 of 10" */
function roundText({ round, lastRound }: Round): string {
  return lastRound ? t.roundOf({ round, lastRound }) : t.round({ round });
}

export function listedStageText(game: Pick<Summary, 'stage'> & Round): string {
  return game.stage === 'round' ? roundText(game) : t[game.stage];
}

export function stageText(state: GameState): string {
  const { final, up, round, lastRound } = state;
  if (final && up && !isLastTurn(state)) return t.finalNext;
  return listedStageText({ stage: stageOfGame(state), round, lastRound });
}

/** "to 10,000", or in the final round who is next. */
export function stageDetail(state: GameState): string {
  const { up, final, waiting, players, rules, round } = state;
  if (!up) return (state.endedEarly ? t.endedEarly : t.after)({ rounds: round });
  if (!final) return rules.rounds === null ? t.target({ target: rules.target }) : '';
  const next = players.find(({ id }) => id === waiting[0]);
  return next ? t.next({ name: next === up ? next.name : next.next.name }) : t.lastTurn;
}
