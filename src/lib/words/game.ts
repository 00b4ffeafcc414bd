import type { GameState, TurnLine } from '$lib/game/replay/state';
import { finalFact, type FinalFact } from '$lib/reports/changes/facts';
import { resultOf, type GameResult, type SoloScore } from '$lib/reports/result';
import { isSoloGame, type Summary } from '$lib/reports/summary';
import t from '$messages/game';
import { figure } from './figures';
import { listed } from './locale';
import { plainText, type RichText } from './messages';

/** The name for a sentence, where a reversal may have removed the player. */
export function playerName(name: string): string {
  return name || t.removedPlayer;
}

export function winnersText(names: readonly string[], isShared = names.length > 1): string {
  return t.winners({ names: listed(names), count: names.length, isShared });
}

/** "Ann wins with 10,250", with the part that a headline would give set off. */
export function richResultText(result: GameResult): RichText {
  if (result.code === 'abandoned') return [{ tag: 'b', text: t.abandoned }];
  if (result.code === 'solo') return t.solo(result);
  const { names, total, isShared, isInstant } = result;
  const values = { names: listed(names), count: names.length, total, isShared };
  return isInstant ? t.instantResult(values) : t.result(values);
}

export function gameResultText(result: GameResult): string {
  return plainText(richResultText(result));
}

export function resultText(state: GameState): string {
  return gameResultText(resultOf(state));
}

/** "14 turns" or "5,250 points" */
export function soloScoreText({ code, value }: SoloScore): string {
  return t.soloScore[code]({ value });
}

/** "Ann banked 500" */
export function turnText(name: string, { countsAs, scored, change }: TurnLine): string {
  const values = { name: playerName(name), points: scored.points, penalty: Math.abs(change) };
  return t.turn[countsAs](values);
}

export function causeText({ cause, opener }: FinalFact): string {
  if (cause.code !== 'target') return t.cause[cause.code];
  return t.reached({ name: playerName(opener), target: cause.target });
}

/** Why the game is in its final round or a play-off, if it is. */
export function finalRoundCause(state: GameState): string | null {
  const final = finalFact(state);
  if (final.code === 'notFinal') return null;
  if (final.playOff) return t.level;
  const name = playerName(final.opener);
  return state.final?.isChallenge ? t.challenges({ name }) : causeText(final);
}

/** "700 + 1,100 = 1,800", or the total alone where there is nothing to add up. */
export function totalText({ change, total }: TurnLine): string {
  if (change <= 0 || change === total) return t.total({ total });
  return `${figure(total - change)} + ${figure(change)} = ${figure(total)}`;
}

/** "Ann wins", of a finished game in a list. */
export function listedResultText({ players, isAbandoned }: Summary): string {
  if (isAbandoned) return t.abandoned;
  if (isSoloGame({ players })) return t.alone({ name: players[0].name });
  const winners = players.filter(({ won }) => won);
  const names = winners.map(({ name }) => name);
  return winnersText(names, new Set(winners.map(({ side }) => side)).size > 1);
}
