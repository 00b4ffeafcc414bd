import type { GameState } from '$lib/game/replay/state';
import { afterKeep } from '$lib/game/turn/position';
import { selectedKeep, type Turn } from '$lib/game/turn/turn';
import { sameFaces } from '$lib/scoring/dice';
import type { Question } from './question';

/** The question that a turn poses. With a keep selected, its options are the turn's keeps. */
export function questionOf(state: GameState, turn: Turn): Question | null {
  const { rules, players, up, waiting, final } = state;
  // After a ruling in mid-turn a player can have two turns to come, which the solver cannot weigh.
  if (!up || (final && waiting.includes(up.id))) return null;
  const keep = selectedKeep(rules, turn);
  const seatOf = (id: string): number => players.findIndex((player) => player.id === id);
  const kept = keep.ok ? keep.value.faces : null;
  return {
    rules,
    players: players.map(({ total, isIn, streak, since }) => ({ total, isIn, streak, since })),
    up: seatOf(up.id),
    finalRound: final !== null,
    waiting: waiting.map(seatOf),
    options: kept ? turn.keeps.map((each) => afterKeep(rules, turn.before, each)) : [turn.before],
    selected: kept ? turn.keeps.findIndex((each) => sameFaces(each.faces, kept)) : 0,
  };
}
