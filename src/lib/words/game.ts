import { nameOf, winnersOf, type GameState, type TurnLine } from '$lib/game/replay/state';
import { stageOfGame, type Summary } from '$lib/reports/summary';
import t from '$messages/game';
import { listed } from './locale';

/** The name for a sentence, where a reversal may have removed the player. */
export function playerName(name: string): string {
  return name || t.removedPlayer;
}

export function winnersText(names: readonly string[]): string {
  return t.winners({ names: listed(names), count: names.length });
}

export function wonWithText(names: readonly string[], total: number): string {
  return t.result({ names: listed(names), count: names.length, total });
}

export function resultText(state: GameState): string {
  const winners = winnersOf(state);
  return wonWithText(
    winners.map(({ name }) => name),
    winners[0]?.total ?? 0,
  );
}

/** "Ann banked 500" */
export function turnText(name: string, { verdict, scored, change }: TurnLine): string {
  const values = { name: playerName(name), points: scored.points, penalty: Math.abs(change) };
  return t.turn[verdict](values);
}

export function listedStageText({ stage, round }: Pick<Summary, 'stage' | 'round'>): string {
  return stage === 'round' ? t.stage.round({ round }) : t.stage[stage];
}

export function stageText(state: GameState): string {
  return listedStageText({ stage: stageOfGame(state), round: state.round });
}

/** Why the game is in its final round or a play-off, if it is. */
export function finalRoundCause(state: GameState): string | null {
  if (!state.final) return null;
  const { playOff, opener, target } = state.final;
  return playOff ? t.level : t.reached({ name: playerName(nameOf(state, opener)), target });
}
