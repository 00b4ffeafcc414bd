import { sameRules } from '$lib/rules/keys';
import type { Rules } from '$lib/rules/rules';
import { ruleProblems } from '$lib/rules/validation';
import { isSameData } from '$lib/util/plain-data';
import { isMidTurn } from '../draft';
import { checkName } from '../names';
import { LEAST_SIDES, PLAYER_RANGE, type Game, type Player, type PlayerId } from '../record/record';
import type { Refusal } from '../refusals';
import { isInLastRound, passesTarget, reachesTarget } from '../replay/ending';
import { replay } from '../replay/replay';
import { everyoneAt, nameOf, type GameState } from '../replay/state';

// Why a change to the table cannot be made just now, or null where it can.

export function checkInPlay(state: GameState): Refusal | null {
  return state.up ? null : { code: 'gameOver' };
}

export function checkFinishing(state: GameState): Refusal | null {
  return checkInPlay(state) ?? (isInLastRound(state) ? { code: 'lastRound' } : null);
}

export function checkRulesOpen(game: Game): Refusal | null {
  const state = replay(game);
  if (!state.up) return { code: 'gameOver' };
  if (isInLastRound(state)) return { code: 'finalRound' };
  return isMidTurn(game) ? { code: 'midTurn' } : null;
}

/** Whether the game has already gone past where these rules would end it. */
export function checkLength({ players, round }: GameState, rules: Rules): Refusal | null {
  if (rules.rounds !== null && rules.rounds < round) return { code: 'roundsPlayed', round };
  const total = Math.max(...players.map((player) => player.total));
  return reachesTarget(rules, total) ? { code: 'targetReached', total } : null;
}

export function checkRoom(
  { rules, players }: GameState,
  player: PlayerId,
  points: number,
): Refusal | null {
  const total = players.find(({ id }) => id === player)?.total ?? 0;
  if (!passesTarget(rules, total, points)) return null;
  return { code: 'pastTarget', room: Math.max(0, rules.target - total) };
}

export function checkNewRules(game: Game, rules: Rules): Refusal | null {
  const state = replay(game);
  if (sameRules(rules, state.rules)) return { code: 'noChange' };
  if (Object.keys(ruleProblems(rules)).length > 0) return { code: 'badRules' };
  return checkRulesOpen(game) ?? checkLength(state, rules);
}

export function checkJoining(state: GameState): Refusal | null {
  const { up, final } = state;
  if (!up) return { code: 'gameOver' };
  if (everyoneAt(state).length >= PLAYER_RANGE.max)
    return { code: 'tooManyPlayers', limit: PLAYER_RANGE.max };
  return final && !final.takesNewcomers ? { code: 'noTurnLeft' } : null;
}

export function checkRename(state: GameState, player: PlayerId, name: string): Refusal | null {
  if (name === nameOf(state, player)) return { code: 'noChange' };
  return checkName(
    name,
    everyoneAt(state, player).map((other) => other.name),
  );
}

export function checkLeaving(state: GameState, player: PlayerId): Refusal | null {
  if (!state.up) return { code: 'gameOver' };
  const present = state.players.filter(({ away }) => !away);
  if (!present.some(({ id }) => id === player)) return { code: 'noChange' };
  return present.length > LEAST_SIDES ? null : { code: 'tooFewPlayers', limit: LEAST_SIDES };
}

export function checkReturning(state: GameState, player: PlayerId): Refusal | null {
  const isAway = state.players.some(({ id, away }) => id === player && away);
  return checkInPlay(state) ?? (isAway ? null : { code: 'noChange' });
}

export function checkUnseated(state: GameState, person: PlayerId): Refusal | null {
  return everyoneAt(state).some(({ id }) => id === person) ? { code: 'seatedAlready' } : null;
}

export function checkLineUp(state: GameState, side: PlayerId, members: Player[]): Refusal | null {
  const present = everyoneAt(state);
  const all = [...everyoneAt(state, side), ...members];
  if (members.length === 0) return { code: 'emptyTeam' };
  if (all.length > PLAYER_RANGE.max) return { code: 'tooManyPlayers', limit: PLAYER_RANGE.max };
  for (const member of members.filter(
    (each) => !present.some((other) => isSameData(other, each)),
  )) {
    const refusal = checkName(
      member.name,
      all.filter((other) => other !== member).map(({ name }) => name),
    );
    if (refusal) return refusal;
  }
  return new Set(all.map(({ id }) => id)).size < all.length ? { code: 'seatedAlready' } : null;
}
