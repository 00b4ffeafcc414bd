import { afterKeep, startPosition, type Position } from '$lib/game/turn/position';
import { rulesKey } from '$lib/rules/keys';
import { bankThreshold, type Rules } from '$lib/rules/rules';
import type { Face } from '$lib/scoring/dice';
import { legalKeeps, winsAtOnce } from '$lib/scoring/keeps';
import { Cache } from '../cache';
import type { TurnPosition } from '../question';
import { levelOf } from './grid';
import { everyThrow } from './throws';

/** Where one keep leads, as the engine plays it. */
export interface Move {
  /** The levels that it gains, and the index of the dice state that it leaves. */
  gain: number;
  state: number;
  free: boolean;
  mustRoll: boolean;
  /** The throw wins the game, so its points are banked with no more play. */
  wins: boolean;
}

/** The dice to be thrown, with any alike dice that they may join, and all that they can give. */
interface DiceState {
  dice: number;
  /** The throws that score, grouped by the moves that they offer. */
  throws: { chance: number; moves: Move[] }[];
  blankChance: number;
}

/** Every dice state that a turn can come to. Index `n - 1` is `n` dice with nothing to join. */
export interface DiceStates {
  all: DiceState[];
  indexOf(position: Pick<TurnPosition, 'dice' | 'group'>): number;
}

function keyOf({ dice, group }: Pick<TurnPosition, 'dice' | 'group'>): string {
  return group ? `${dice} ${group.face} ${group.count}` : `${dice}`;
}

function buildStates(rules: Rules): DiceStates {
  const positions = Array.from({ length: rules.dice }, (_, index) => ({
    ...startPosition(rules),
    dice: index + 1,
  }));
  const indexes = new Map(positions.map((position, index) => [keyOf(position), index]));

  function moveTo(after: Position): Move {
    if (!indexes.has(keyOf(after))) {
      indexes.set(keyOf(after), positions.length);
      positions.push({ ...after, points: 0 });
    }
    const { points, free, mustRoll } = after;
    return {
      gain: levelOf(points),
      state: indexes.get(keyOf(after)) ?? 0,
      free,
      mustRoll,
      wins: false,
    };
  }

  function movesOf(from: Position, faces: Face[]): Move[] {
    const moves = legalKeeps(rules, faces, from.group).map((keep) =>
      moveTo(afterKeep(rules, from, keep)),
    );
    return winsAtOnce(rules, faces) ? [{ ...(moves[0] ?? moveTo(from)), wins: true }] : moves;
  }

  function stateOf(from: Position): DiceState {
    const throws = new Map<string, DiceState['throws'][number]>();
    for (const { faces, ways } of everyThrow(from.dice)) {
      const moves = movesOf(from, faces);
      const key = moves.map((move) => Object.values(move).join()).join(' ');
      throws.set(key, { moves, chance: (throws.get(key)?.chance ?? 0) + ways / 6 ** from.dice });
    }
    return {
      dice: from.dice,
      throws: [...throws.values()].filter(({ moves }) => moves.length > 0),
      blankChance: throws.get('')?.chance ?? 0,
    };
  }

  const all: DiceState[] = [];
  // Each state can add further ones to the list.
  for (const position of positions) all.push(stateOf(position));
  return { all, indexOf: (position) => indexes.get(keyOf(position)) ?? position.dice - 1 };
}

const known = new Cache<DiceStates>(8);

export function diceStatesOf(rules: Rules): DiceStates {
  return known.get(rulesKey(rules), () => buildStates(rules));
}

/** By levels to go, up to `top`: whether any run of turns can land exactly on the target. */
export function finishableLevels(rules: Rules, top: number): boolean[] {
  const { all } = diceStatesOf(rules);
  const reached = Array.from({ length: top + 1 }, () => new Set<number>());
  reached[0].add(rules.dice - 1);
  const steps = all.map(({ throws }) => [
    ...new Map(
      throws.flatMap(({ moves }) => moves).map((move) => [`${move.gain} ${move.state}`, move]),
    ).values(),
  ]);
  const finishable = [true];
  const leastBank = levelOf(bankThreshold(rules, true));
  for (let level = 0; level <= top; level++) {
    for (const state of reached[level]) {
      for (const { gain, state: next, wins } of steps[state])
        if (!wins) reached[level + gain]?.add(next);
    }
    if (level === 0) continue;
    const leadsThere = (isFinishable: boolean, left: number): boolean =>
      isFinishable && reached[level - left].size > 0 && (left === 0 || level - left >= leastBank);
    finishable.push(finishable.some(leadsThere));
  }
  return finishable;
}
