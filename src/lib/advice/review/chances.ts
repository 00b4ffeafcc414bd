import type { PlayerId } from '$lib/game/record/record';
import type { GameState } from '$lib/game/replay/state';
import { startPosition } from '$lib/game/turn/position';
import { advise } from '../advise';
import { situationOf } from '../game-question';

export type Shares = Record<PlayerId, number>;

/** What one turn or ruling did to everyone's chances. */
export interface Swing {
  seq: number;
  round: number;
  before: Shares;
  after: Shares;
}

/** Between two turns, or at the end. Null where these rules or this moment have none. */
export function sharesAt(state: GameState): Shares | null {
  const { players, winners, rules } = state;
  if (winners?.length === 0) return null;
  const situation = situationOf(state, 'win');
  const shares = situation
    ? advise({ ...situation, options: [startPosition(rules)], selected: 0 })?.shares
    : players.map(({ id }) => (winners?.includes(id) ? 1 / winners.length : 0));
  return shares ? Object.fromEntries(players.map(({ id }, seat) => [id, shares[seat]])) : null;
}
