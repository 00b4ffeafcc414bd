import { isLastTurn, leadersOf, openerOf, reachesTarget } from '$lib/game/replay/ending';
import { isSolo, type GameState } from '$lib/game/replay/state';

/** What banking would do to the game. Most banks only make a new total. */
export interface BankEffect {
  code: 'makes' | 'startsFinal' | 'leads' | 'leadsAndWins' | 'wins' | 'ties' | 'trails' | 'loses';
  total: number;
}

function codeOf(state: GameState, total: number): BankEffect['code'] {
  const { rules, players, up, final, waiting } = state;
  if (!up || isSolo(state)) return 'makes';
  if (!final && !reachesTarget(rules, total)) return 'makes';
  if (!final && waiting.length > 0) return 'startsFinal';
  if (final && !isLastTurn(state)) return 'makes';

  const banked = { ...up, total, since: Infinity };
  const leaders = leadersOf(
    rules.ties,
    players.map((player) => (player === up ? banked : player)),
  );
  if (!leaders.includes(banked)) {
    // A leader who is yet to play may lose points, and a challenge may bring another turn.
    const isSettled = !final?.isChallenge && leaders.some(({ id }) => !waiting.includes(id));
    return isSettled ? 'loses' : 'trails';
  }
  if (leaders.length > 1) return 'ties';
  const isChallenged = final?.isChallenge && openerOf(final) !== up.id;
  const wins = waiting.length === 0 && !isChallenged;
  const ledAlready = leadersOf(rules.ties, players).every((leader) => leader === up);
  if (ledAlready || !final) return wins ? 'wins' : 'makes';
  return wins ? 'leadsAndWins' : 'leads';
}

/** For points that the player who is up may bank. */
export function bankEffect(state: GameState, points: number): BankEffect {
  const total = (state.up?.total ?? 0) + points;
  return { code: codeOf(state, total), total };
}
