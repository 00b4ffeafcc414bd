import { accept, refuse } from '$lib/util/result';
import type { Action } from './actions';
import { enterTaps } from './entering';
import { ENTRY_LIMIT, isWithinLimit } from './record/limit';
import type { Game } from './record/record';
import type { Checked } from './refusals';
import { changeFor } from './changes/changes';
import { withChange } from './changes/with-change';
import { undo } from './undo';

function carryOut(game: Game, action: Action): Checked<Game> {
  switch (action.kind) {
    case 'taps':
      return enterTaps(game, action.taps, action.at);
    case 'undo':
      return undo(game, action.at);
    case 'advice':
      return action.advice === game.advice
        ? refuse({ code: 'noChange' })
        : accept({ ...game, advice: action.advice });
    default: {
      const change = changeFor(game, action);
      return change.ok ? accept(withChange(game, change.value, action.at)) : change;
    }
  }
}

/** The only way that a game changes. */
export function reduce(game: Game, action: Action): Checked<Game> {
  if (action.id === game.lastAction) return refuse({ code: 'repeated' });
  if (action.follows !== game.lastAction) return refuse({ code: 'stale' });
  const next = carryOut(game, action);
  if (!next.ok) return next;
  if (!isWithinLimit(next.value.entries)) return refuse({ code: 'recordFull', limit: ENTRY_LIMIT });
  // These entries are this action's own, and replay does not read who made them.
  if (action.by)
    for (const entry of next.value.entries.slice(game.entries.length)) entry.by = action.by;
  return accept({ ...next.value, lastAction: action.id, actionCount: game.actionCount + 1 });
}
