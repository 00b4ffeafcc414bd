import { isLastTurn } from '$lib/game/replay/ending';
import type { GameState } from '$lib/game/replay/state';
import { stageOfGame, type Summary } from '$lib/reports/summary';
import t from '$messages/stage';

export function listedStageText({ stage, round }: Pick<Summary, 'stage' | 'round'>): string {
  return stage === 'round' ? t.round({ round }) : t[stage];
}

export function stageText(state: GameState): string {
  if (state.final && state.up && !isLastTurn(state)) return t.finalNext;
  return listedStageText({ stage: stageOfGame(state), round: state.round });
}
