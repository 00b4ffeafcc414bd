import { sameRules } from '$lib/rules/keys';
import { fittedDraft } from '../draft';
import {
  append,
  withFormat,
  type Change,
  type Draft,
  type Entry,
  type Game,
} from '../record/record';
import { replay, replayUpTo } from '../replay/replay';
import type { GameState } from '../replay/state';
import { parseTaps } from '../turn/taps';
import { carriedDraft } from './carried-draft';

/** The turn of the player who is now up, if an entry set it aside and nothing was played since. */
function draftSetAside(game: Game, after: GameState): Draft | null {
  const { cancelled } = replay(game);
  for (let seq = game.entries.length - 1; seq >= 0; seq--) {
    const { kind, draftBefore } = game.entries[seq];
    if (cancelled.has(seq)) continue;
    if (kind === 'turn') break;
    if (draftBefore && draftBefore.player === after.up?.id) {
      // Dice thrown under other rules cannot be read under these.
      return sameRules(replayUpTo(game, seq).rules, after.rules) ? draftBefore : null;
    }
  }
  return null;
}

function draftAfter(game: Game, change: Change, after: GameState): Draft | null {
  const before = replay(game);
  if (change.kind === 'turn') return null;
  if (before.up?.id !== after.up?.id) return fittedDraft(after, draftSetAside(game, after));
  return sameRules(before.rules, after.rules) ? carriedDraft(before, after, game.draft) : null;
}

function withMakeUps(game: Game, entry: Entry): Entry {
  if (entry.kind !== 'correction' && entry.kind !== 'reversal') return entry;
  const { up, final, missedTurns } = replay(append(game, entry));
  const leavesShort = up && !final && missedTurns > replay(game).missedTurns;
  return leavesShort ? { ...entry, makesUp: true } : entry;
}

/** Adds an entry that does not come from the pad, with all that Undo needs to take it back. */
export function withChange(game: Game, change: Change, at: number): Game {
  const entry = withMakeUps(game, withFormat(replay(game).rules, { ...change, at }));
  if (!replay(game).up) entry.afterEnd = true;
  const changed = append(game, entry);
  // Replay reads neither of the next two fields, so they can be filled in after it.
  const draft = draftAfter(game, change, replay(changed));
  if (draft) entry.afterTaps = parseTaps(draft.taps).length;
  if (draft !== game.draft || change.kind === 'turn') entry.draftBefore = game.draft;
  return { ...changed, draft };
}
