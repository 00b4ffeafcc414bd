import { reachesTarget } from '$lib/game/replay/ending';
import { isCounted, isSolo, paperRounds, turnLines, type GameState } from '$lib/game/replay/state';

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
  const { players, winners, isInstantWin } = state;
  if (state.isAbandoned) return { code: 'abandoned' };
  if (isSolo(state)) {
    const turns = paperRounds(state) + turnLines(state).filter(isCounted).length;
    return { code: 'solo', name: players[0].name, total: players[0].total, turns };
  }
  const sides = players.filter(({ id }) => winners?.includes(id));
  return {
    code: 'won',
    names: sides.flatMap(({ members }) => members.map(({ name }) => name)),
    total: sides[0]?.total ?? 0,
    isShared: sides.length > 1,
    isInstant: isInstantWin,
  };
}

/** Whether there is an order of players to tell, which a lone player and an abandoned game lack. */
export function hasRanks(state: GameState): boolean {
  return !isSolo(state) && !state.isAbandoned;
}

/** Whether a finished game earns a trophy: somebody won it, or a lone player saw it through. */
export function isCheered(state: GameState): boolean {
  return !state.isAbandoned && !(isSolo(state) && state.endedEarly);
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
