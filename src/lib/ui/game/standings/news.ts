import { lastDeadThrow, lastTurn } from '$lib/game/entering';
import type { Game } from '$lib/game/record/record';
import { openerOf } from '$lib/game/replay/ending';
import { turnLines, whoPlayed, type GameState, type TurnLine } from '$lib/game/replay/state';
import { justUndone } from '$lib/game/undo';
import type { Face } from '$lib/scoring/dice';
import { signed } from '$lib/words/figures';
import { finalRoundCause, totalText, turnText } from '$lib/words/game';
import t from '$messages/news';

/** What a screen reader hears of the turn that has just ended. Others see it in that player's row. */
export function spokenNews(state: GameState, line: TurnLine): string {
  const name = whoPlayed(state, line);
  if (line.countsAs === 'bust') return t.bust({ name });
  if (line.countsAs !== 'farkle') return `${turnText(name, line)}. ${totalText(line)}.`;
  const penalty = signed(line.change);
  if (line.penalised) return t.streak({ name, count: line.before.streak + 1, penalty });
  if (line.firstThrowCost) return t.firstThrow({ name, penalty });
  return t.farkle({ name, points: line.scored.points });
}

function finalRoundText(state: GameState): string | null {
  const { final, players, waiting, rules } = state;
  const opener = final && players.find(({ id }) => id === openerOf(final));
  if (!opener || final.playOff || final.isChallenge) return finalRoundCause(state);
  const { name, total } = opener;
  return rules.ending === 'finishRound'
    ? t.lastRound({ name, total })
    : t.lastTurns({ name, total, count: waiting.length + 1 });
}

/** What the whole table should see before the next turn begins, if anything. */
export function tableNews(
  game: Game,
  state: GameState,
): { text: string; faces?: Face[]; isQuiet?: boolean } | null {
  const line = lastTurn(game);
  const undone = justUndone(game);
  if (undone) return { text: t.undone({ kind: undone }) };
  // The app called this farkle by itself, and has cleared the faces that it went by.
  if (line && lastDeadThrow(game)) {
    const text = t.rolled({ name: whoPlayed(state, line) });
    return { text, faces: line.play.throws.at(-1)?.faces, isQuiet: true };
  }
  if (!state.up) return null;
  const isNewLeader = state.final?.isChallenge && openerOf(state.final) === line?.player;
  const isUnderWay = state.final && turnLines(state).at(-1)?.inFinalRound;
  const final = state.final && (!isUnderWay || isNewLeader) && finalRoundText(state);
  if (final) return { text: final };
  return state.makeUps[0] === state.up.id ? { text: t.makeUp({ name: state.up.name }) } : null;
}
