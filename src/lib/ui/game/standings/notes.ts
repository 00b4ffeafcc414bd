import type { TurnLine } from '$lib/game/replay/state';
import type { Award } from '$lib/reports/awards';
import type { Standing } from '$lib/reports/standings';
import { signed } from '$lib/words/figures';
import { dotted } from '$lib/words/locale';
import { markOf } from '$lib/words/record';
import awardWords from '$messages/result';
import t from '$messages/standings';

/** A few words beside a player's total. */
export interface Note {
  text: string;
  /** For a narrow place. */
  brief?: string;
  /** What a screen reader hears instead. */
  spoken?: string;
  tone?: 'bad' | 'good-news' | 'bad-news';
}

function newsOf({ countsAs, scored, change }: TurnLine): Note | null {
  if (countsAs === 'bank') return { text: signed(change), tone: 'good-news' };
  if (countsAs === 'bust') return { text: t.news.bust, tone: 'bad-news' };
  if (countsAs !== 'farkle') return null;
  const text =
    change < 0
      ? t.news.penalty({ points: signed(change) })
      : t.news.farkle({ points: scored.points });
  return { text, brief: t.news.farkle({ points: 0 }), tone: 'bad-news' };
}

function stageText({ away, stage, needs, onlyTies, cannotWin, leads }: Standing): string | null {
  if (away) return t.left;
  if (stage === 'finished') return t.finished;
  if (cannotWin) return t.cannotWin;
  if (needs === 0) return leads ? t.leads : onlyTies ? t.wouldTie : t.wouldLead;
  return needs === null ? null : t.needs({ points: needs });
}

function lastTurnOf(line: TurnLine): Note {
  const isFarkle = line.countsAs === 'farkle';
  const text = isFarkle ? t.farkled : line.change > 0 ? signed(line.change) : markOf(line);
  return { text, spoken: t.lastTurn({ turn: text }), tone: isFarkle ? 'bad' : undefined };
}

/** For a screen reader alone. */
const unseen = (note: Note): Note => ({ text: '', spoken: note.spoken ?? note.text });

/** Where a player stands, with what matters most first. `isFresh` says that they have just played. */
export function notesOn(standing: Standing, isFresh: boolean): Note[] {
  const { toGetIn, costlyStreak: count, lastTurn } = standing;
  const notes: Note[] = [];
  const stage = stageText(standing);
  if (stage) notes.push({ text: stage });
  else if (toGetIn) {
    notes.push({ text: t.toGetIn({ points: toGetIn }), brief: t.needs({ points: toGetIn }) });
  }
  if (count > 0) {
    const streak: Note = {
      text: t.streakMark({ count }),
      spoken: t.streak({ count }),
      tone: 'bad',
    };
    // One farkle is no warning yet, and does not earn a place beside another note.
    notes.push(count > 1 || notes.length === 0 ? streak : unseen(streak));
  }
  if (!lastTurn) return notes;
  const news = isFresh && newsOf(lastTurn);
  if (news) return [news, ...notes.map(unseen)];
  return [...notes, notes.length === 0 ? lastTurnOf(lastTurn) : unseen(lastTurnOf(lastTurn))];
}

/** What a player stood out for, in a finished game. In a team, it says which of them did. */
export function awardNotes({ id, members, away }: Standing, awards: readonly Award[]): Note[] {
  const notes = awards
    .filter(({ side }) => side === id)
    .map(({ code, name, value }) => {
      const text = awardWords.award[code]({ value });
      return { text: members.length > 1 ? dotted([name, text]) : text, brief: text };
    });
  return away ? [{ text: t.left }, ...notes] : notes;
}
