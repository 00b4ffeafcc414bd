import type { Face } from '$lib/scoring/dice';
import type { Setting } from '$lib/scoring/verdict';
import { currentTurn } from './draft';
import { lastTurn } from './entering';
import type { Game } from './record/record';
import { replay } from './replay/replay';
import { conditionsOf } from './replay/state';
import { readTurn } from './turn/apply-tap';
import type { Conditions } from './turn/position';
import { parseTaps } from './turn/taps';
import { isBegun, type Turn } from './turn/turn';

/** The turn in progress, or until one begins, the last one if it scored nothing. */
function disputedTurn(game: Game): { turn: Turn; conditions: Conditions } {
  const turn = currentTurn(game);
  const line = lastTurn(game);
  if (isBegun(turn) || !line || line.countsAs === 'bank')
    return { turn, conditions: conditionsOf(replay(game)) };
  const { conditions, play } = line;
  return { turn: readTurn(conditions, parseTaps(play.taps)), conditions };
}

/** The throw that the table is most likely arguing about, with all that a verdict on it rests on. */
export function disputedThrow(game: Game): { faces: Face[]; setting: Setting } {
  const { turn, conditions } = disputedTurn(game);
  const { faces, before } = turn.faces.length > 0 ? turn : (turn.throws.at(-1) ?? turn);
  const { dice, group, points, hot, misses } = before;
  return {
    faces,
    setting: {
      thrown: dice,
      aside: group ? Array<Face>(group.count).fill(group.face) : [],
      room: conditions.room === null ? null : conditions.room - points,
      isAfterHotDice: hot,
      misses,
    },
  };
}
