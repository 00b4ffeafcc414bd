import { placedPlayers } from '$lib/game/replay/ending';
import {
  isCounted,
  paperRounds,
  startOf,
  turnLines,
  whoPlayed,
  type GameState,
  type PlayerState,
  type TurnLine,
} from '$lib/game/replay/state';
import { shortfall } from '$lib/game/turn/position';
import { POINT_STEP, hasExactFinish } from '$lib/rules/rules';

/** The one thing to tell of how a game was won. */
type Finish =
  | { code: 'oneThrow'; round: number }
  | { code: 'level' }
  | { code: 'firstThere' | 'ledThroughout' | 'threwAway'; name: string }
  | { code: 'lastTurn' | 'farkledShort' | 'bankedShort'; name: string; points: number }
  | { code: 'ledFrom'; name: string; round: number };

/** A miss by more than this tells less of a game than who led it. */
const NEAR_POINTS = 1500;

function winnerOf({ players, winners }: GameState): PlayerState | undefined {
  return winners?.length === 1 ? players.find(({ id }) => id === winners[0]) : undefined;
}

/** How far a sole winner finished ahead of the next player. 0 where there is no such gap. */
export function marginOf(state: GameState): number {
  const winner = winnerOf(state);
  const others = placedPlayers(state).filter((player) => player !== winner);
  if (!winner || state.isInstantWin || others.length === 0) return 0;
  return Math.max(0, winner.total - Math.max(...others.map(({ total }) => total)));
}

/** The line since which a player has been alone in the lead, and whether anyone else ever was. */
function leadOf(state: GameState, winner: PlayerState): { seq: number; wasBehind: boolean } {
  const totals = new Map(placedPlayers(state).map((player) => [player.id, startOf(player)]));
  const gap = (): number =>
    (totals.get(winner.id) ?? 0) -
    Math.max(...[...totals].flatMap(([id, total]) => (id === winner.id ? [] : [total])));
  const lead = { seq: -1, wasBehind: gap() < 0 };
  for (const line of state.lines) {
    if (line.kind === 'rules' || !isCounted(line) || !totals.has(line.player)) continue;
    if (gap() <= 0) lead.seq = line.seq;
    totals.set(line.player, line.total);
    lead.wasBehind ||= gap() < 0;
  }
  return lead;
}

/** The last turn that came nearest to the winner's total, once that was the total to beat. */
function nearestMiss(state: GameState, winner: PlayerState): Finish | null {
  // Points that were too few to bank could not have led.
  const shortOf = ({ before, scored, conditions }: TurnLine): number =>
    Math.max(
      winner.total + POINT_STEP - before.total - scored.points,
      shortfall(conditions, scored.points)?.missing ?? -Infinity,
    );
  const [line] = turnLines(state)
    .filter(({ inFinalRound, seq, scored }) => inFinalRound && seq > winner.since && scored.points)
    .filter(({ player }) => player !== winner.id)
    .filter((each) => each.countsAs === 'farkle' || (each.countsAs === 'bank' && shortOf(each) > 0))
    .sort((a, b) => shortOf(a) - shortOf(b));
  // Under an exact finish, nobody can pass a player who is on the target.
  if (!line || shortOf(line) > NEAR_POINTS || hasExactFinish(state.rules)) return null;
  const [name, points] = [whoPlayed(state, line), shortOf(line)];
  if (points <= 0) return { code: 'threwAway', name };
  return line.countsAs === 'bank'
    ? { code: 'bankedShort', name, points: line.change }
    : { code: 'farkledShort', name, points };
}

/** Null for a game that nobody won, or that was won with no rival left. */
export function finishOf(state: GameState): Finish | null {
  if (!state.winners?.length || placedPlayers(state).length < 2) return null;
  if (state.isInstantWin) return { code: 'oneThrow', round: state.round };
  const winner = winnerOf(state);
  if (!winner) return { code: 'level' };
  const { name } = winner;
  if (marginOf(state) === 0)
    return state.rules.ties === 'firstThere' ? { code: 'firstThere', name } : null;
  const miss = nearestMiss(state, winner);
  if (miss) return miss;
  const { seq, wasBehind } = leadOf(state, winner);
  const line = state.lines.find((each) => each.seq === seq);
  // Who led on paper is not known.
  if (!wasBehind && !winner.paper) return { code: 'ledThroughout', name };
  if (!line) return { code: 'ledFrom', name, round: paperRounds(state) + 1 };
  const isOwnLast = line.kind === 'turn' && line.player === winner.id && seq === winner.since;
  return isOwnLast && line.round >= state.round - 1
    ? { code: 'lastTurn', name: whoPlayed(state, line), points: line.change }
    : { code: 'ledFrom', name, round: line.round };
}
