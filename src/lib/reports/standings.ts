import { isLastTurn, leadersOf, needOf, placedPlayers, ranksAbove } from '$lib/game/replay/ending';
import type { GameState, PlayerState, TurnLine } from '$lib/game/replay/state';
import { penaltyAtRisk, targetOf, wholeSteps } from '$lib/rules/rules';
import { hasRanks } from './result';

export interface Standing extends PlayerState {
  /** Level players share a rank. One who has no place, since they sat out, comes after them all. */
  rank: number;
  hasPlace: boolean;
  isUp: boolean;
  /** Alone at the top. */
  leads: boolean;
  /** In the final round: whether this player's last turn is now, to come or over. */
  stage: 'up' | 'waiting' | 'finished' | null;
  /** In the final round: what the last turn must bank to take the lead. 0 for one who has it. */
  needs: number | null;
  /** Whether that would only draw level, and whether no last turn can do even that. */
  onlyTies: boolean;
  cannotWin: boolean;
  /** The opening score, while it is still to be made. */
  toGetIn: number | null;
  /** Farkles in a row, where more of them would cost something. */
  costlyStreak: number;
  won: boolean;
  lastTurn: TurnLine | null;
}

function needsOf(
  state: GameState,
  player: PlayerState,
  stage: Standing['stage'],
  turnPoints: number,
): Pick<Standing, 'needs' | 'onlyTies' | 'cannotWin'> {
  // What a player needs in their last turn is not known while they are playing the one before it.
  const isKnown = stage === 'up' || (stage === 'waiting' && player !== state.up);
  const need = isKnown ? needOf(state, player) : null;
  const made = stage === 'up' ? wholeSteps(turnPoints) : 0;
  return {
    needs: need && Math.max(0, need.points - made),
    onlyTies: need?.onlyTies ?? false,
    cannotWin: isKnown && !need && state.rules.instantWin === 'none',
  };
}

function stageOf(state: GameState, player: PlayerState): Standing['stage'] {
  if (!state.final || !state.up) return null;
  if (player === state.up && isLastTurn(state)) return 'up';
  return state.waiting.includes(player.id) ? 'waiting' : 'finished';
}

/**
 * In seat order. The needs of the player who is up count down with the turn's points. Whoever has
 * no place is listed only while the game goes on, since they may yet return.
 */
export function standingsOf(state: GameState, turnPoints = 0): Standing[] {
  const { rules, players } = state;
  const leaders = leadersOf(rules.ties, players);
  const placed = placedPlayers(state);
  return (state.up ? players : placed).map((player) => {
    const hasPlace = placed.includes(player);
    const stage = stageOf(state, player);
    const penalty = penaltyAtRisk(rules, { total: player.total, streak: Infinity });
    return {
      ...player,
      rank: 1 + placed.filter((other) => !hasPlace || ranksAbove(state, other, player)).length,
      hasPlace,
      isUp: player === state.up,
      leads: hasRanks(state) && leaders.length === 1 && leaders[0] === player,
      stage,
      ...needsOf(state, player, stage, turnPoints),
      toGetIn: player.isIn || !state.up ? null : rules.openingScore,
      costlyStreak: penalty > 0 && state.up && stage !== 'finished' ? player.streak : 0,
      lastTurn:
        state.lines.findLast(
          (line): line is TurnLine => line.kind === 'turn' && line.player === player.id,
        ) ?? null,
      won: state.winners?.includes(player.id) ?? false,
    };
  });
}

/** About what a turn averages, which gives a game with no target a scale. */
const USUAL_TURN = 500;

/** The total at the far end of the players' tracks. */
export function finishLine({ rules, players }: GameState): number {
  const aim = targetOf(rules) ?? USUAL_TURN * (rules.rounds ?? 0);
  return Math.max(aim, ...players.map(({ total }) => total));
}

export function byRank(standings: readonly Standing[]): Standing[] {
  return standings.toSorted((a, b) => a.rank - b.rank);
}
