import type { PlayerId } from '$lib/game/record/record';
import { placedPlayers } from '$lib/game/replay/ending';
import {
  isCounted,
  isSolo,
  startOf,
  type GameState,
  type RulingLine,
  type TurnLine,
} from '$lib/game/replay/state';

export interface CoursePoint {
  round: number;
  total: number;
  mark: 'farkle' | 'penalty' | null;
  tookLead: boolean;
}

/** How a game went: each player's total after each round, and every change of the outright lead. */
export interface Course {
  points: Map<PlayerId, CoursePoint[]>;
  /** The line since which one player has led alone, or since which the leaders have been level. */
  settledBy: { line: TurnLine | RulingLine; leader: PlayerId | null } | null;
}

export function courseOf(state: GameState): Course {
  const points = new Map<PlayerId, CoursePoint[]>(state.players.map(({ id }) => [id, []]));
  let settledBy: Course['settledBy'] = null;
  let alone: PlayerId | null = null;
  let lastLeader: PlayerId | null = null;
  const rivals = placedPlayers(state).map(({ id }) => id);
  const starts = new Map(state.players.map((player) => [player.id, startOf(player)]));
  const totalOf = (id: PlayerId): number => points.get(id)?.at(-1)?.total ?? starts.get(id) ?? 0;
  const pointAt = (id: PlayerId, round: number): CoursePoint => {
    const own = points.get(id) ?? [];
    if ((own.at(-1)?.round ?? 0) < round)
      own.push({ round, total: totalOf(id), mark: null, tookLead: false });
    return own[own.length - 1];
  };
  for (const line of state.lines) {
    if (line.kind === 'rules' || !isCounted(line)) continue;
    const round = Math.min(line.round, state.round);
    const point = pointAt(line.player, round);
    point.total = line.total;
    if (line.kind === 'turn' && line.countsAs === 'farkle')
      point.mark = line.change < 0 ? 'penalty' : 'farkle';
    if (isSolo(state)) continue;
    const [leader, second] = rivals.toSorted((a, b) => totalOf(b) - totalOf(a));
    const now = totalOf(leader) > totalOf(second) ? leader : null;
    if (now !== alone) settledBy = { line, leader: now };
    alone = now;
    if (alone && leader !== lastLeader) {
      lastLeader = leader;
      pointAt(leader, round).tookLead = true;
    }
  }
  return { points, settledBy };
}
