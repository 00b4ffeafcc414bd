import { isAhead, leadersOf, pointsToLead } from '$lib/game/replay/ending';
import type { GameState, PlayerState } from '$lib/game/replay/state';
import { bankThreshold, penaltyAtRisk, roomOf, wholeSteps } from '$lib/rules/rules';

export interface Standing extends PlayerState {
  /** Level players share a rank. */
  rank: number;
  isUp: boolean;
  /** Alone at the top. */
  leads: boolean;
  /** In the final round: whether this player's last turn is now, to come or over. */
  stage: 'up' | 'waiting' | 'finished' | null;
  /** In the final round: what the last turn must bank to take the lead. 0 for one who has it. */
  needs: number | null;
  /** The opening score, while it is still to be made. */
  toGetIn: number | null;
  /** Farkles in a row, where more of them would cost something. */
  costlyStreak: number;
  won: boolean;
}

/** What a last turn must bank to take the lead. Nobody can pass an exact finish, only land on it too. */
export function pointsNeeded({ rules, players }: GameState, player: PlayerState): number {
  const gap = pointsToLead(rules.ties, player, players);
  return gap && (roomOf(rules, player.total) ?? Math.max(gap, bankThreshold(rules, player.isIn)));
}

function needsOf(state: GameState, player: PlayerState, turnPoints: number): number {
  return Math.max(
    0,
    pointsNeeded(state, player) - (player === state.up ? wholeSteps(turnPoints) : 0),
  );
}

function stageOf(state: GameState, player: PlayerState): Standing['stage'] {
  if (!state.final || !state.up) return null;
  if (player === state.up) return 'up';
  return state.waiting.includes(player.id) ? 'waiting' : 'finished';
}

function ranksAbove(
  { isInstantWin, winners, rules }: GameState,
  a: PlayerState,
  b: PlayerState,
): boolean {
  if (isInstantWin && winners?.includes(b.id)) return false;
  return (isInstantWin && winners?.includes(a.id)) || isAhead(rules.ties, a, b);
}

/** In seat order. The needs of the player who is up count down with the turn's points. */
export function standingsOf(state: GameState, turnPoints = 0): Standing[] {
  const { rules, players } = state;
  const leaders = leadersOf(rules.ties, players);
  return players.map((player) => {
    const stage = stageOf(state, player);
    const penalty = penaltyAtRisk(rules, { total: player.total, streak: Infinity });
    return {
      ...player,
      rank: 1 + players.filter((other) => ranksAbove(state, other, player)).length,
      isUp: player === state.up,
      leads: leaders.length === 1 && leaders[0] === player,
      stage,
      needs: stage === 'up' || stage === 'waiting' ? needsOf(state, player, turnPoints) : null,
      toGetIn: player.isIn || !state.up ? null : rules.openingScore,
      costlyStreak: penalty > 0 && state.up && stage !== 'finished' ? player.streak : 0,
      won: state.winners?.includes(player.id) ?? false,
    };
  });
}

export function byRank(standings: readonly Standing[]): Standing[] {
  return standings.toSorted((a, b) => a.rank - b.rank);
}

/** Whether the last turn of the game belongs to a player who has won without it. */
export function isWonAlready({ final, up, waiting, rules, players }: GameState): boolean {
  if (!final || !up || waiting.length > 0) return false;
  return pointsToLead(rules.ties, up, players) === 0 || roomOf(rules, up.total) === 0;
}
