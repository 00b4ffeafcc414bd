import { accept, refuse } from '$lib/util/result';
import { draftTaps, fittedDraft, withTaps } from './draft';
import { append, type Entry, type Game } from './record/record';
import type { Checked } from './refusals';
import { replay } from './replay/replay';
import { throwTimes } from './turn/play';
import { lastAction, parseTaps, withoutLastAction, type Tap } from './turn/taps';

/** The latest entry that stands, or -1. */
export function undoTarget(game: Game): number {
  const { cancelled } = replay(game);
  return game.entries.findLastIndex(
    (entry, seq) => entry.kind !== 'takeBack' && !cancelled.has(seq),
  );
}

/** Whether the latest action was a tap of the turn in progress, and came after this entry. */
function isTapLatest(game: Game, entry: Entry | undefined): boolean {
  return draftTaps(game).length > (entry?.afterTaps ?? 0);
}

export function canUndo(game: Game): boolean {
  return game.draft !== null || undoTarget(game) >= 0;
}

/** The taps that Undo would take back. There are none where it would take back another change. */
export function tapsToUndo(game: Game): Tap[] {
  const entry: Entry | undefined = game.entries[undoTarget(game)];
  if (isTapLatest(game, entry)) return lastAction(draftTaps(game));
  return entry?.kind === 'turn' ? lastAction(parseTaps(entry.play.taps)) : [];
}

/** Takes back the latest action, whether that was a tap or an entry. */
export function undo(game: Game, now: number): Checked<Game> {
  const target = undoTarget(game);
  const entry: Entry | undefined = game.entries[target];
  if (game.draft && isTapLatest(game, entry)) {
    return accept(withTaps(game, withoutLastAction(draftTaps(game)), game.draft.times, now));
  }
  if (!entry) return refuse({ code: 'nothingToUndo' });

  const back = append(game, { kind: 'takeBack', target, at: now });
  const state = replay(back);
  if (entry.draftBefore !== undefined)
    return accept({ ...back, draft: fittedDraft(state, entry.draftBefore) });
  if (entry.kind !== 'turn' || state.up?.id !== entry.player) {
    return accept({ ...back, draft: fittedDraft(state, game.draft) });
  }
  return accept(
    withTaps(back, withoutLastAction(parseTaps(entry.play.taps)), throwTimes(entry.play), now),
  );
}

/** The kind of entry that Undo has just taken back, where that could pass unseen. */
export function justUndone({ entries }: Game): Entry['kind'] | null {
  const last = entries.at(-1);
  const kind = last?.kind === 'takeBack' ? entries[last.target].kind : null;
  return kind === 'turn' ? null : kind;
}
