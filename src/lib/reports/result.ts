import { reachesTarget } from '$lib/game/replay/ending';
import { isSolo, type GameState } from '$lib/game/replay/state';

/** How a game ended: who won, person by person, or how far a lone player got. */
export type GameResult =
  | { code: 'won'; names: string[]; total: number; isShared: boolean; isInstant: boolean }
  | { code: 'solo'; name: string; total: number; turns: number }
  | { code: 'abandoned' };

/** What a game played alone is measured by: the turns to the target, or the total after the rounds. */
export interface SoloScore {
  code: 'turns' | 'total';
  value: number;
}

export function resultOf(state: GameState): GameResult {
  const { players, winners, isInstantWin, round } = state;
  if (state.isAbandoned) return { code: 'abandoned' };
  if (isSolo(state))
    return { code: 'solo', name: players[0].name, total: players[0].total, turns: round };
  const sides = players.filter(({ id }) => winners?.includes(id));
  return {
    code: 'won',
    names: sides.flatMap(({ members }) => members.map(({ name }) => name)),
    total: sides[0]?.total ?? 0,
    isShared: sides.length > 1,
    isInstant: isInstantWin,
  };
}

/** Only a whole game, played here from nothing, can be set against others. */
export function soloScoreOf(state: GameState): SoloScore | null {
  const { rules, round, isInstantWin } = state;
  const [{ total, headStart, paper }] = state.players;
  if (!isSolo(state) || state.up || state.endedEarly || headStart > 0 || paper) return null;
  if (rules.rounds !== null)
    return round === rules.rounds || isInstantWin ? { code: 'total', value: total } : null;
  return reachesTarget(rules, total) || isInstantWin ? { code: 'turns', value: round } : null;
}

export function beats(one: SoloScore, other: SoloScore): boolean {
  return one.code === 'turns' ? one.value < other.value : one.value > other.value;
}
