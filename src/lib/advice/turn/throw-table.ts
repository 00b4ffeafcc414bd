import { rulesKey } from '$lib/rules/keys';
import type { HotDiceRule, Rules } from '$lib/rules/rules';
import { Cache } from '../cache';
import type { TurnPosition } from '../question';
import { COLUMNS, TOP_LEVEL, turnLevelOf } from './grid';
import { scoredThrows } from './throws';

/**
 * Every throw under one rule set, grouped by the keeps on offer. The groups form a tree: each
 * offers its parent's keeps and one more, so its best keep costs one comparison. Group 0 is the
 * root, which offers nothing.
 */
export interface ThrowTable {
  /** Equal for rule sets that play the same. */
  key: string;
  dice: number;
  hotDice: HotDiceRule;
  bankDice: Rules['bankDice'];
  /** The groups for `n` dice run from `first[n]` up to `first[n + 1]`. */
  first: number[];
  parent: Int32Array;
  /** How many cells on from the start of a level the group's own keep leads. */
  move: Int32Array;
  /** How many ordered throws fall in the group. Whole numbers keep a certainty at exactly 1. */
  ways: Float64Array;
  /** By the number of dice: all ordered throws, and those with no keep. */
  allWays: number[];
  blankWays: number[];
  /** The most levels that one keep gains. */
  longestMove: number;
}

function buildTable(rules: Rules, key: string): ThrowTable {
  const parent = [0];
  const move = [0];
  const ways = [0];
  const first = [0];
  const allWays = Array<number>(rules.dice + 1).fill(0);
  const blankWays = [...allWays];
  const groups = new Map<number, number>();
  for (const scored of scoredThrows(rules)) {
    first[scored.dice] ??= parent.length;
    let group = 0;
    for (let kept = 1; kept <= scored.dice; kept++) {
      const points = scored.points[kept - 1];
      if (points === 0) continue;
      const cells = turnLevelOf(points) * COLUMNS + scored.dice - kept;
      const id = (group * (TOP_LEVEL + 1) * COLUMNS + cells) * COLUMNS + kept;
      if (!groups.has(id)) {
        groups.set(id, parent.length);
        parent.push(group);
        move.push(cells);
        ways.push(0);
      }
      group = groups.get(id)!;
    }
    allWays[scored.dice] += scored.ways;
    if (group === 0) blankWays[scored.dice] += scored.ways;
    else ways[group] += scored.ways;
  }
  return {
    key,
    dice: rules.dice,
    hotDice: rules.hotDice,
    bankDice: rules.bankDice,
    first: [...first, parent.length],
    parent: Int32Array.from(parent),
    move: Int32Array.from(move),
    ways: Float64Array.from(ways),
    allWays,
    blankWays,
    longestMove: Math.floor(Math.max(...move) / COLUMNS),
  };
}

const tables = new Cache<ThrowTable>(8);

export function throwTable(rules: Rules): ThrowTable {
  const key = rulesKey(rules);
  return tables.get(key, () => buildTable(rules, key));
}

/** The chance that a throw of this many dice has no keep. */
export function blankChance(table: ThrowTable, dice: number): number {
  return table.blankWays[dice] / table.allWays[dice];
}

export function farkleChance(table: ThrowTable, { free, dice }: TurnPosition): number {
  return free ? 0 : blankChance(table, dice);
}
