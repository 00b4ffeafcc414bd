import { actionOn } from '$lib/game/actions';
import { isMidTurn } from '$lib/game/draft';
import type { Game } from '$lib/game/record/record';
import { reduce } from '$lib/game/reduce';
import { replay } from '$lib/game/replay/replay';
import { isSolo, nameOf, type GameState } from '$lib/game/replay/state';
import { checkFinishing } from '$lib/game/changes/checks';
import { resultOf, type GameResult } from '../result';

/** What each way of stopping early would mean, for the table to choose between them. */
interface Endings {
  /** Who would still play if the round were finished, or null where that is not on offer. */
  toPlay: string[] | null;
  /** The result of ending now, and who would have had a turn too few. */
  result: GameResult;
  turnShort: string[];
  /** Whether ending now would lose dice or points that are entered. */
  dropsTurn: boolean;
  /** The quickest way to stop that costs nobody a turn. */
  fairest: 'end' | 'finishRound';
}

/** Null once the game is over. */
export function endingsOf(game: Game): Endings | null {
  const state = replay(game);
  const after = (kind: 'finishRound' | 'end'): GameState => {
    const changed = reduce(game, actionOn(game, { kind }, game.createdAt));
    return changed.ok ? replay(changed.value) : state;
  };
  if (!state.up) return null;
  const names = (ids: string[]): string[] => [...new Set(ids)].map((id) => nameOf(state, id));
  const mayFinish = !isSolo(state) && !checkFinishing(state);
  const dropsTurn = isMidTurn(game);
  return {
    toPlay: mayFinish ? names([state.up.id, ...after('finishRound').waiting]) : null,
    result: resultOf(after('end')),
    turnShort: names(state.turnShort),
    dropsTurn,
    fairest: mayFinish && (dropsTurn || state.turnShort.length > 0) ? 'finishRound' : 'end',
  };
}
