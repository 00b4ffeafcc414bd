import { draftTaps, fittedDraft } from '$lib/game/draft';
import type { Entry, Game } from '$lib/game/record/record';
import { replay } from '$lib/game/replay/replay';
import { sortFaces } from '$lib/scoring/dice';
import { commonStart, isSameData } from '$lib/util/plain-data';

/** What an entry says, without its times, the phone that made it, or the order of its taps. */
function contentOf(entry: Entry): unknown {
  const { at, by, afterTaps, draftBefore, afterEnd, ...change } = entry;
  if (!('play' in change)) return change;
  const { taps, throws, ...play } = change.play;
  return {
    ...change,
    play: { ...play, throws: throws.map(({ faces, keep }) => [sortFaces(faces), keep]) },
  };
}

/** The set-up and then each entry, so that an earlier state of a game gives the start of this list. */
function historyOf({ rules, players, starter, entries }: Game): unknown[] {
  return [rules, players, starter, ...entries.map(contentOf)];
}

/** The sheet as it stands, however its turns were entered and whatever was undone on the way. */
function sheetContent(game: Game): unknown {
  const { lines, players, winners, rules } = replay(game);
  const scores = lines.map((line) =>
    line.kind === 'rules'
      ? line.rules
      : [line.player, line.change, line.kind === 'turn' && line.countsAs],
  );
  return [scores, players.map(({ members }) => members), winners, rules, game.draft?.taps];
}

/** How much longer `a` is than `b`, or null if neither is the start of the other. */
function lead(a: readonly unknown[], b: readonly unknown[]): number | null {
  return commonStart(a, b) === Math.min(a.length, b.length) ? a.length - b.length : null;
}

/** Two copies of a game as one, which is `ours` itself if theirs adds nothing. Null if they conflict. */
export function mergeCopies(ours: Game, theirs: Game): Game | null {
  const ahead = lead(historyOf(theirs), historyOf(ours));
  if (ahead === null) return isSameData(sheetContent(ours), sheetContent(theirs)) ? ours : null;
  if (ahead < 0) return ours;

  // Undo leaves no trace in a draft, so only the count of actions shows that a shorter one is later.
  const isLater = theirs.actionCount > ours.actionCount;
  const added = theirs.entries.slice(ours.entries.length);
  const joined = { ...theirs, id: ours.id, entries: [...ours.entries, ...added] };
  if (ahead > 0) {
    const keepsOurs = !theirs.draft && !isLater && added.every(({ kind }) => kind !== 'turn');
    return keepsOurs ? { ...joined, draft: fittedDraft(replay(joined), ours.draft) } : joined;
  }
  const further = lead(draftTaps(theirs), draftTaps(ours));
  if (further === 0) return ours;
  if (isLater) return joined;
  if (further === null) return null;
  return further > 0 && theirs.actionCount === ours.actionCount ? joined : ours;
}
