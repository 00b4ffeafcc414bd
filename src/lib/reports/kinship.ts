import { draftTaps, fittedDraft } from '$lib/game/draft';
import type { Entry, Game } from '$lib/game/record/record';
import { replay } from '$lib/game/replay/replay';
import { sortFaces } from '$lib/scoring/dice';
import { commonStart, isSameData } from '$lib/util/plain-data';

/** Nothing that depends on a clock, on whose phone it was, or on how the taps happened to fall. */
function timeless(entry: Entry): unknown {
  const { at, by, afterTaps, draftBefore, afterEnd, ...change } = entry;
  if (!('play' in change)) return change;
  const { taps, throws, ...play } = change.play;
  return {
    ...change,
    play: { ...play, throws: throws.map(({ faces, keep }) => [sortFaces(faces), keep]) },
  };
}

function storyOf({ rules, players, starter, entries }: Game): unknown[] {
  return [rules, players, starter, ...entries.map(timeless)];
}

/** The sheet as it stands, however its turns were entered and whatever was undone on the way. */
function sheetStory(game: Game): unknown {
  const { lines, players, winners, rules } = replay(game);
  const scores = lines.map((line) =>
    line.kind === 'rules'
      ? line.rules
      : [line.player, line.change, line.kind === 'turn' && line.verdict],
  );
  return [scores, players.map(({ members }) => members), winners, rules, game.draft?.taps];
}

function lead(a: readonly unknown[], b: readonly unknown[]): number | null {
  return commonStart(a, b) === Math.min(a.length, b.length) ? a.length - b.length : null;
}

/** The game that two copies come to together, which is `ours` if theirs adds nothing. Null where they part ways. */
export function unite(ours: Game, theirs: Game): Game | null {
  const ahead = lead(storyOf(theirs), storyOf(ours));
  if (ahead === null) return isSameData(sheetStory(ours), sheetStory(theirs)) ? ours : null;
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
