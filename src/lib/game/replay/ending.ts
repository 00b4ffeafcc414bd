import { POINT_STEP, type Ending, type Rules, type TieRule } from '$lib/rules/rules';
import type { PlayerId } from '../record/record';
import type { PlayerState } from './state';

// How a game ends: what opens the final round, who is owed a turn in it, and who wins.

export interface FinalRound {
  readonly opener: PlayerId;
  /** The target and the ending in force when it opened. */
  readonly target: number;
  readonly ending: Ending;
  /** Whether the opener takes any further turn after everyone else. */
  readonly openerLast: boolean;
  playOff: boolean;
  /** Who has had their last turn. */
  readonly done: Set<PlayerId>;
}

/** Who has yet to play in this round, and everyone in the order that they would play from here. */
export interface Prospect {
  rest: PlayerId[];
  everyone: PlayerId[];
}

type Rival = Pick<PlayerState, 'id' | 'total' | 'since' | 'away'>;

export function reachesTarget(rules: Rules, total: number): boolean {
  return total >= rules.target;
}

export function finalRoundOf(
  { target, ending }: Rules,
  opener: PlayerId,
  openerLast = true,
): FinalRound {
  return { opener, target, ending, openerLast, playOff: false, done: new Set() };
}

/** Who plays in a final round, in order. */
export function lastTurns(
  { ending, opener, openerLast }: FinalRound,
  { rest, everyone }: Prospect,
): PlayerId[] {
  const others = everyone.filter((player) => player !== opener);
  switch (ending) {
    case 'atOnce':
      return [];
    case 'finishRound':
      return rest;
    case 'others':
    case 'challenge':
      return others;
    case 'everyone':
      return openerLast && everyone.includes(opener) ? [...others, opener] : everyone;
  }
}

/** Whether a player who comes back during a final round gets a turn in it, or with null a newcomer. */
export function isOwedTurn(
  final: FinalRound,
  player: PlayerId | null,
  hasPlayedRound: boolean,
): boolean {
  if (final.playOff || (player !== null && final.done.has(player))) return false;
  switch (final.ending) {
    case 'atOnce':
      return false;
    case 'finishRound':
      return !hasPlayedRound;
    case 'others':
    case 'challenge':
      return player !== final.opener;
    case 'everyone':
      return true;
  }
}

export function isAhead(ties: TieRule, a: Rival, b: Rival): boolean {
  if (a.total !== b.total) return a.total > b.total;
  switch (ties) {
    case 'shared':
      return false;
    case 'firstThere':
      return a.since < b.since;
    case 'playOff':
      // A player who has left cannot take part in one.
      return b.away && !a.away;
  }
}

/** Who would win if the game ended now. */
export function leadersOf<Player extends Rival>(
  ties: TieRule,
  players: readonly Player[],
): Player[] {
  return players.filter((player) => !players.some((other) => isAhead(ties, other, player)));
}

/** Under a challenge, whether a player has just passed everyone, which gives them all another turn. */
export function takesChallenge(
  final: FinalRound,
  player: PlayerId,
  players: readonly Rival[],
): boolean {
  if (final.ending !== 'challenge' || final.playOff || final.opener === player) return false;
  const leaders = leadersOf('shared', players);
  return leaders.length === 1 && leaders[0].id === player;
}

/** Who must play on once the last turns are over; nobody where the game is decided. */
export function playOffAmong(ties: TieRule, players: readonly Rival[]): PlayerId[] {
  const level = ties === 'playOff' ? leadersOf(ties, players).filter(({ away }) => !away) : [];
  return level.length > 1 ? level.map(({ id }) => id) : [];
}

/** The least that a player must add to be ahead of everyone. 0 for one who is. */
export function pointsToLead(ties: TieRule, player: Rival, players: readonly Rival[]): number {
  const gaps = players.map((other) => {
    if (other.id === player.id || isAhead(ties, player, other)) return 0;
    const drawnLevel = { ...player, total: other.total, since: Infinity };
    return other.total - player.total + (isAhead(ties, drawnLevel, other) ? 0 : POINT_STEP);
  });
  return Math.max(...gaps);
}
