import { nameOf, type GameState, type TurnLine } from '$lib/game/replay/state';
import type { Summary } from '$lib/reports/summary';
import { victoryOf, type Victory } from '$lib/reports/victory';
import t from '$messages/game';
import { figure } from './figures';
import { listed } from './locale';

/** The name for a sentence, where a reversal may have removed the player. */
export function playerName(name: string): string {
  return name || t.removedPlayer;
}

export function winnersText(names: readonly string[], isShared = names.length > 1): string {
  return t.winners({ names: listed(names), count: names.length, isShared });
}

export function victoryText({ names, total, isShared, isInstant }: Victory): string {
  const values = { names: listed(names), count: names.length, total, isShared };
  return isInstant ? t.instantResult(values) : t.result(values);
}

export function resultText(state: GameState): string {
  return victoryText(victoryOf(state));
}

/** "Ann banked 500" */
export function turnText(name: string, { countsAs, scored, change }: TurnLine): string {
  const values = { name: playerName(name), points: scored.points, penalty: Math.abs(change) };
  return t.turn[countsAs](values);
}

/** Why the game is in its final round or a play-off, if it is. */
export function finalRoundCause(state: GameState): string | null {
  if (!state.final) return null;
  const { playOff, isChallenge, opener, target } = state.final;
  const name = playerName(nameOf(state, opener));
  if (playOff) return t.level;
  return isChallenge ? t.challenges({ name }) : t.reached({ name, target });
}

/** "700 + 1,100 = 1,800", or the total alone where there is nothing to add up. */
export function totalText({ change, total }: TurnLine): string {
  if (change <= 0 || change === total) return t.total({ total });
  return `${figure(total - change)} + ${figure(change)} = ${figure(total)}`;
}

/** "Ann wins", of a finished game in a list. */
export function listedWinnersText({ players }: Pick<Summary, 'players'>): string {
  const winners = players.filter(({ won }) => won);
  const names = winners.map(({ name }) => name);
  return winnersText(names, new Set(winners.map(({ side }) => side)).size > 1);
}
