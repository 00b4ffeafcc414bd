import type { Face } from '$lib/scoring/dice';

/** A die stays with whoever threw it, however the players are reordered afterwards. */
export interface RollOffDie<Thrower> {
  player: Thrower;
  face: Face;
}

export interface RollOffState<Thrower> {
  /** Who throws in the latest round of it, and the dice that they have thrown in that round. */
  contenders: readonly Thrower[];
  thrown: RollOffDie<Thrower>[];
  isAgain: boolean;
  /** Who throws now. Once nobody does, the leader has won. */
  next: Thrower | null;
  /** Who is ahead so far: the first of them, if several are. */
  leader: Thrower;
}

/** Each player throws one die and the highest starts. Those who tie for highest throw again. */
export function rollOff<Thrower>(
  contenders: readonly Thrower[],
  dice: readonly RollOffDie<Thrower>[],
  round = 0,
): RollOffState<Thrower> {
  const thrown = contenders.flatMap(
    (player) => dice.filter((die) => die.player === player).at(round) ?? [],
  );
  const best = Math.max(...thrown.map(({ face }) => face));
  const highest = thrown.filter(({ face }) => face === best).map(({ player }) => player);
  const next = contenders.find((player) => !thrown.some((die) => die.player === player)) ?? null;
  const state = {
    contenders,
    thrown,
    isAgain: round > 0,
    next,
    leader: highest[0] ?? contenders[0],
  };
  if (highest.length < 2) return state;
  const again = rollOff(highest, dice, round + 1);
  // Somebody who is added late throws before a tie goes on, but a tie that is settled stays so.
  return next === null ? again : { ...state, leader: again.leader };
}
