import { isLastTurn } from '$lib/game/replay/ending';
import type { GameState } from '$lib/game/replay/state';
import { stageOfGame, type Summary } from '$lib/reports/summary';
import t from '$messages/stage';

interface Round {
  round: number;
  lastRound?: number | null;
}

/** "Round 7", or "Round 7 of 10" */
export function roundText({ round, lastRound }: Round): string {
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
