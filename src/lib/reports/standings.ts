import type { GameState, PlayerState } from '$lib/game/replay/state';
import { POINT_STEP, bankThreshold } from '$lib/rules/rules';

export interface Standing extends PlayerState {
  /** Level players share a rank. */
  rank: number;
  /** In the final round: whether this player's last turn is now, to come or over. */
  stage: 'up' | 'waiting' | 'finished' | null;
  /** In the final round: what the last turn must bank to take the lead. 0 for one who has it. */
  needs: number | null;
  won: boolean;
}

function isAhead(state: GameState, a: PlayerState, b: PlayerState): boolean {
  if (a.total !== b.total) return a.total > b.total;
  if (state.winners?.includes(a.id) && !state.winners.includes(b.id)) return true;
  return state.rules.ties === 'firstThere' && a.since < b.since;
}

function needsOf(state: GameState, player: PlayerState): number {
  const others = state.players.filter((other) => other !== player);
  if (others.every((other) => isAhead(state, player, other))) return 0;
  const gap = Math.max(...others.map((other) => other.total)) - player.total;
  return Math.max(gap + POINT_STEP, bankThreshold(state.rules, player.isIn));
}

function stageOf(state: GameState, player: PlayerState): Standing['stage'] {
  if (!state.final || !state.up) return null;
  if (player === state.up) return 'up';
  return state.waiting.includes(player.id) ? 'waiting' : 'finished';
}

/** In seat order. The needs of the player who is up count down with the turn's points. */
export function standingsOf(state: GameState, turnPoints = 0): Standing[] {
  return state.players.map((player) => {
    const stage = stageOf(state, player);
    const gained = stage === 'up' ? turnPoints : 0;
    const toPlay = stage === 'up' || stage === 'waiting';
    return {
      ...player,
      rank: 1 + state.players.filter((other) => isAhead(state, other, player)).length,
      stage,
      needs: toPlay ? Math.max(0, needsOf(state, player) - gained) : null,
      won: state.winners?.includes(player.id) ?? false,
    };
  });
}
