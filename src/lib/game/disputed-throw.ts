import { wholeSteps } from '$lib/rules/rules';
import type { Face } from '$lib/scoring/dice';
import type { Setting } from '$lib/scoring/verdict';
import { currentTurn } from './draft';
import { lastTurn } from './entering';
import type { Game } from './record/record';
import { replay } from './replay/replay';
import { conditionsOf, whoPlayed } from './replay/state';
import { readTurn } from './turn/apply-tap';
import { startPosition, type Conditions, type Position } from './turn/position';
import { parseTaps } from './turn/taps';
import { isBegun, isFull, isTyped, positionOf, turnPoints, type Turn } from './turn/turn';

export interface DisputedThrow {
  faces: Face[];
  /** All that a verdict on those faces rests on. */
  setting: Setting;
  /** The same for the dice that the game is waiting for, which may be another player's. */
  next: Setting;
}

export function settingAt(
  { room }: Pick<Conditions, 'room'>,
  { dice, group, points, hot, misses }: Position,
): Setting {
  return {
    thrown: dice,
    aside: group ? Array<Face>(group.count).fill(group.face) : [],
    room: room === null ? null : Math.max(0, room - points),
    isAfterHotDice: hot,
    misses,
  };
}

/** The turn in progress, or until one begins, the last one if it scored nothing. */
export function disputedTurn(game: Game): { name: string; turn: Turn; conditions: Conditions } {
  const state = replay(game);
  const turn = currentTurn(game);
  const line = lastTurn(game);
  if (isBegun(turn) || !line || line.countsAs === 'bank')
    return { name: state.up?.next.name ?? '', turn, conditions: conditionsOf(state) };
  const { conditions, play } = line;
  const name = whoPlayed(state, line);
  return { name, turn: readTurn(conditions, parseTaps(play.taps)), conditions };
}

/** As on the pad, dice that follow a whole throw are rolled on from its selected keep. */
function nextSetting(game: Game): Setting {
  const state = replay(game);
  const { rules } = state;
  const start = startPosition(rules);
  if (!state.up) return settingAt({ room: null }, start);
  const conditions = conditionsOf(state);
  const turn = currentTurn(game);
  if (isTyped(turn))
    return settingAt(conditions, { ...start, points: wholeSteps(turnPoints(rules, turn)) });
  return settingAt(conditions, isFull(turn) ? positionOf(rules, turn) : turn.before);
}

/** The throw that the table is most likely arguing about. With no faces, that is the next one. */
export function disputedThrow(game: Game): DisputedThrow {
  const { turn, conditions } = disputedTurn(game);
  const { faces, before } = turn.faces.length > 0 ? turn : (turn.throws.at(-1) ?? turn);
  const next = nextSetting(game);
  return { faces, setting: faces.length > 0 ? settingAt(conditions, before) : next, next };
}
