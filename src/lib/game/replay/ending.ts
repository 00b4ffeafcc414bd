import {
  POINT_STEP,
  TURN_LIMIT,
  bankThreshold,
  penaltyAtRisk,
  roomOf,
  targetOf,
  type Ending,
  type Rules,
  type TieRule,
} from '$lib/rules/rules';
import type { PlayerId } from '../record/record';
import { offerOf } from '../turn/position';
import { conditionsOf, type GameState, type PlayerState } from './state';

// How a game ends: what opens the final round or calls it off, who is owed a turn in it, what a
// last turn needs, and who wins. `run.ts` and `order.ts` only carry out what is decided here.

/** Why there is a final round: a player reached the target, the rounds ran out, or the table said so. */
export type FinalCause =
  { code: 'target'; opener: PlayerId; target: number } | { code: 'rounds' | 'table' };

export interface FinalRound {
  readonly cause: FinalCause;
  /** The ending in force when it opened. */
  readonly ending: Ending;
  /** Whether the opener takes any further turn after everyone else. */
  readonly openerLast: boolean;
  /** Whether a player who is on the target has no more turns, as under an exact finish. */
  readonly stopsOnTarget: boolean;
  playOff: boolean;
  /** Who has had their last turn. */
  readonly done: Set<PlayerId>;
}

/** Who has yet to play in this round, and everyone in the order that they would play from here. */
export interface Prospect {
  rest: PlayerId[];
  everyone: PlayerId[];
}

type Rival = Pick<PlayerState, 'id' | 'total' | 'since' | 'away' | 'canWin'>;

export function reachesTarget(rules: Rules, total: number): boolean {
  return total >= (targetOf(rules) ?? Infinity);
}

/** `entry` is the one that opens it. One from an older format opens it as that format did. */
export function finalRoundOf(
  { target, ending, exactFinish }: Rules,
  opener: PlayerId,
  entry: { keepsSeat?: true; madeIn?: number } = {},
): FinalRound {
  return {
    cause: { code: 'target', opener, target },
    ending,
    openerLast: !entry.keepsSeat,
    stopsOnTarget: exactFinish && entry.madeIn !== undefined,
    playOff: false,
    done: new Set(),
  };
}

/** A final round that nobody opened, and that is the rest of the round in progress. */
export function lastRoundOf(code: 'rounds' | 'table'): FinalRound {
  return {
    cause: { code },
    ending: 'finishRound',
    openerLast: false,
    stopsOnTarget: false,
    playOff: false,
    done: new Set(),
  };
}

export function openerOf({ cause }: Pick<FinalRound, 'cause'>): PlayerId | null {
  return cause.code === 'target' ? cause.opener : null;
}

/** Whether these points would take a total past an exact finish, which no ruling may do. */
export function passesTarget(rules: Rules, total: number, points: number): boolean {
  return points > (roomOf(rules, total) ?? Infinity);
}

/** Whether a ruling that changed one total from `before` has left nobody at the target. */
export function callsOff(
  { cause }: FinalRound,
  before: number,
  players: readonly Rival[],
): boolean {
  if (cause.code !== 'target') return false;
  return before >= cause.target && players.every(({ total }) => total < cause.target);
}

/** Those who take no further turn, since they could only lose by it. */
export function restingOnTarget(
  { stopsOnTarget, cause }: FinalRound,
  players: readonly Rival[],
): PlayerId[] {
  if (!stopsOnTarget || cause.code !== 'target') return [];
  return players.filter(({ total }) => total === cause.target).map(({ id }) => id);
}

/** Whoever must stay at the end of the order when the seats change, if anyone. */
export function playsLast(final: FinalRound): PlayerId | null {
  return final.openerLast && !final.playOff ? openerOf(final) : null;
}

/** Who plays in a final round, in order. */
export function lastTurns(final: FinalRound, { rest, everyone }: Prospect): PlayerId[] {
  const opener = openerOf(final);
  const others = everyone.filter((player) => player !== opener);
  switch (final.ending) {
    case 'atOnce':
      return [];
    case 'finishRound':
      return rest;
    case 'others':
    case 'challenge':
      return others;
    case 'everyone':
      return final.openerLast
        ? [...others, ...everyone.filter((player) => player === opener)]
        : everyone;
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
      return player !== openerOf(final);
    case 'everyone':
      return true;
  }
}

function isAhead(ties: TieRule, a: Rival, b: Rival): boolean {
  if (a.canWin !== b.canWin) return a.canWin;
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

/** Under a challenge, the round that a player who has just passed everyone gives them all. */
export function challengeBy(
  final: FinalRound,
  player: PlayerId,
  players: readonly Rival[],
): FinalRound | null {
  const { cause, ending, playOff } = final;
  if (cause.code !== 'target' || ending !== 'challenge' || playOff) return null;
  const leaders = leadersOf('shared', players);
  if (cause.opener === player || leaders.length > 1 || leaders[0].id !== player) return null;
  return { ...final, cause: { ...cause, opener: player }, done: new Set() };
}

/** Who must play on once the last turns are over; nobody where the game is decided. */
export function playOffAmong(ties: TieRule, players: readonly Rival[]): PlayerId[] {
  const level = ties === 'playOff' ? leadersOf(ties, players).filter(({ away }) => !away) : [];
  return level.length > 1 ? level.map(({ id }) => id) : [];
}

/** The least that a player must add to be ahead of everyone. 0 for one who is. */
function pointsToLead(ties: TieRule, player: Rival, players: readonly Rival[]): number {
  const gaps = players.map((other) => {
    if (other.id === player.id || isAhead(ties, player, other)) return 0;
    const drawnLevel = { ...player, total: other.total, since: Infinity };
    return other.total - player.total + (isAhead(ties, drawnLevel, other) ? 0 : POINT_STEP);
  });
  return Math.max(...gaps);
}

/** What a last turn must bank to come first, and whether that only draws level. */
interface Need {
  points: number;
  onlyTies: boolean;
}

/** 0 points for a player who leads already, and null for one whom no turn can take to the top. */
export function needOf({ rules, players }: GameState, player: PlayerState): Need | null {
  const gap = pointsToLead(rules.ties, player, players);
  if (gap === 0) return { points: 0, onlyTies: false };
  const most = Math.min(TURN_LIMIT, roomOf(rules, player.total) ?? Infinity);
  // A turn that lands on an exact finish can be banked, whatever the thresholds.
  const least = Math.min(most, bankThreshold(rules, player.isIn));
  if (gap <= most) return { points: Math.max(gap, least), onlyTies: false };
  const atBest = most > 0 ? { ...player, total: player.total + most, since: Infinity } : player;
  const isBeaten = players.some((other) => isAhead(rules.ties, other, atBest));
  return isBeaten ? null : { points: most, onlyTies: true };
}

/** Whether the end is settled, as it is in a final round and in a lone player's last round. */
export function isInLastRound({ final, round, lastRound }: GameState): boolean {
  return final !== null || round === lastRound;
}

/** Whether the turn in progress is its player's last. After a ruling in mid-turn, it may not be. */
export function isLastTurn({ final, up, waiting }: GameState): boolean {
  return final !== null && up !== null && !waiting.includes(up.id);
}

/** Whether the last turn of the game belongs to a player who wins, alone, whatever it brings. */
export function isWonAlready(state: GameState): boolean {
  const { final, up, waiting, rules, players } = state;
  if (!final || !up || waiting.length > 0) return false;
  // A bank by a leader who has not yet been challenged gives everyone else another turn.
  if (final.isChallenge && openerOf(final) !== up.id) return false;
  const forTakingOver = offerOf(conditionsOf(state)) && rules.piggybackPenalty;
  const penalty = penaltyAtRisk(rules, up, Math.max(rules.blankPenalty ?? 0, forTakingOver ?? 0));
  const atWorst = penalty > 0 ? { ...up, total: up.total - penalty, since: Infinity } : up;
  return pointsToLead(rules.ties, atWorst, players) === 0;
}

/** A throw that wins at once beats any total. A player with no rivals wins nothing. */
export function winnersOf(
  ties: TieRule,
  players: readonly Rival[],
  instantWinner: PlayerId | null,
): PlayerId[] {
  if (players.length === 1) return [];
  return instantWinner ? [instantWinner] : leadersOf(ties, players).map(({ id }) => id);
}

/** Who has a place in the result: not one who sat out, unless an old departure lets them win. */
export function placedPlayers({ rules, players, winners }: GameState): PlayerState[] {
  const first = winners ?? leadersOf(rules.ties, players).map(({ id }) => id);
  return players.filter(({ id, satOut }) => !satOut || first.includes(id));
}

export function ranksAbove(
  { isInstantWin, winners, rules }: GameState,
  a: Rival,
  b: Rival,
): boolean {
  if (isInstantWin && winners?.includes(b.id)) return false;
  return (isInstantWin && winners?.includes(a.id)) || isAhead(rules.ties, a, b);
}
