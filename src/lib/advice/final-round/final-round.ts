import { bankThreshold, penaltyAtRisk, type Rules } from '$lib/rules/rules';
import { Cache } from '../cache';
import type { Contender } from '../question';
import { cellOf, levelOf, mayBank, turnLevelOf } from '../turn/grid';
import type { WinWorth } from '../turn/terms';
import { farkleChance, throwTable } from '../turn/throw-table';
import { LastTurn, type SolvedTurn } from './last-turn';
import { ALWAYS, JUST_NOW, NO_LEAD, leadAfter, withoutFalseCertainty, type Lead } from './lead';
import type { Payoff } from './payoffs';
import type { WaitingPlayer } from './lead-bounds';

/** Past this many levels to solve, a round would keep a phone busy for too long. */
const WORK_LIMIT = 1_500_000;

// Keyed by the players from each turn on, so the rest of a round is already solved when it comes.
const turns = new Cache<LastTurn>(32);
const wholeTurns = new Cache<SolvedTurn>(2);

function sinceOf(rules: Rules, player: Contender): number {
  return rules.ties === 'firstThere' ? player.since : JUST_NOW;
}

function asWaiting(rules: Rules, player: Contender): WaitingPlayer {
  const penalty = penaltyAtRisk(rules, player);
  return {
    total: levelOf(player.total),
    threshold: levelOf(bankThreshold(rules, player.isIn)),
    farkled: levelOf(player.total - penalty),
    farkledSince: penalty > 0 ? JUST_NOW : sinceOf(rules, player),
  };
}

function linkTurns(
  rules: Rules,
  players: Contender[],
  order: number[],
): { first: LastTurn | null; key: string } {
  const table = throwTable(rules);
  let first: LastTurn | null = null;
  let key = table.key;
  for (const seat of order.toReversed()) {
    const waiting = asWaiting(rules, players[seat]);
    const next: LastTurn | null = first;
    key += `/${Object.values(waiting).join()}`;
    first = turns.get(key, () => new LastTurn(table, rules.ties, waiting, next));
  }
  return { first, key };
}

/** The lead among the players with no turn left, and who holds it. */
function leadOf(
  rules: Rules,
  players: Contender[],
  order: number[],
): { lead: Lead; holders: number[] } {
  let lead = NO_LEAD;
  let holders: number[] = [];
  for (const [index, player] of players.entries()) {
    if (order.includes(index) || player.canWin === false) continue;
    // A player who has left loses any play-off. That is the same as winning ties one level lower.
    const result =
      rules.ties === 'playOff' && player.away
        ? leadAfter(rules.ties, lead, levelOf(player.total) - 1, ALWAYS)
        : leadAfter(rules.ties, lead, levelOf(player.total), sinceOf(rules, player));
    lead = result.lead;
    if (result.part > 0) holders = result.part === 1 ? [index] : [...holders, index];
  }
  return { lead, holders };
}

function bySeat(players: Contender[], order: number[], holders: number[], of: Payoff): number[] {
  const shares = players.map((_, index) => {
    if (holders.includes(index)) return of[0] / holders.length;
    return order.includes(index) ? of[order.indexOf(index) + 1] : 0;
  });
  return withoutFalseCertainty(shares);
}

function tooSlow(turn: LastTurn | null): boolean {
  return turn !== null && turn.bounds.work > WORK_LIMIT;
}

/** Every player's share of the win before those in `order` play; null if too slow to solve. */
export function sharesBefore(rules: Rules, players: Contender[], order: number[]): number[] | null {
  const { first } = linkTurns(rules, players, order);
  if (tooSlow(first)) return null;
  const { lead, holders } = leadOf(rules, players, order);
  return bySeat(players, order, holders, first?.shares(lead) ?? [1]);
}

/** Solves the turns after the first in `order`, a little at a time. The rest is then quick. */
export function* prepareRound(
  rules: Rules,
  players: Contender[],
  order: number[],
): Generator<void> {
  const { first } = linkTurns(rules, players, order);
  if (!first?.next || tooSlow(first.next)) return;
  yield* first.next.prepare(leadOf(rules, players, order).lead.level);
}

/** The turn of the first in `order`, played for their share of the win; null if too slow. */
export function finalRoundWorth(
  rules: Rules,
  players: Contender[],
  order: number[],
): WinWorth | null {
  const { first, key } = linkTurns(rules, players, order);
  if (!first || tooSlow(first.next)) return null;
  const { lead, holders } = leadOf(rules, players, order);
  const { plan, payoffs } = wholeTurns.get(`${key} ${Object.values(lead).join()}`, () =>
    first.solveWhole(lead),
  );
  const threshold = bankThreshold(rules, players[order[0]].isIn);
  return {
    bank: (position) =>
      mayBank(position, threshold) ? plan.bank[turnLevelOf(position.points)] : null,
    roll: (position) => plan.roll[cellOf(first.table, position)],
    farkleChance: (position) => farkleChance(first.table, position),
    shares: (position) => {
      const start = cellOf(first.table, position) * first.width;
      return bySeat(players, order, holders, [...payoffs.subarray(start, start + first.width)]);
    },
    afterBank: (points) =>
      bySeat(players, order, holders, first.afterBank(lead, turnLevelOf(points))),
  };
}
