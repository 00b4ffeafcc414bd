import type { Key } from '$lib/relay/keys';
import type { Game } from '$lib/game/record/record';
import { replay } from '$lib/game/replay/replay';
import { turnLines } from '$lib/game/replay/state';
import { standingsOf } from '$lib/reports/standings';
import { countTurns } from '$lib/reports/summary';
import { cardSecretFor, cardSigner, type Card } from './cards';
import type { EventChange, Place, Report } from './record';
import { supersedes } from './results';
import { openGameOf, tableAt, type EventState } from './state';

export const REPORT_REFUSALS = ['earlierGame', 'oldCard', 'wrongCard', 'notACard'] as const;
export type ReportRefusal = (typeof REPORT_REFUSALS)[number];

/** A report for a table, or with none a question whether the card is good. */
export interface Claim extends Place {
  report: Report | null;
}

/** What a claim comes to. A result for an earlier game is both refused and stored, for the organizer to judge. */
export interface Judgement {
  refusal: ReportRefusal | null;
  change: EventChange | null;
}

/** A table's game as it stands. An abandoned one has no totals. */
export function reportOf({ players }: Card, game: Game): Report {
  const state = replay(game);
  const turns = turnLines(state);
  const lines = (state.isAbandoned ? [] : standingsOf(state)).map(
    ({ id, name, total, rank, arrival, members }) => {
      const { best, farkles } = countTurns(turns.filter(({ player }) => player === id));
      // A seat that was handed over is no longer that of the person on the card.
      const person = members[0].id === id ? players.at(arrival)?.id : undefined;
      return { person: person ?? null, name, total, rank, best, farkles };
    },
  );
  const isOver = !state.up && !state.isAbandoned;
  return { phone: game.id, count: game.actionCount, round: state.round, isOver, lines };
}

/** `from` is the key that signed it, however it came. */
export function judgeClaim(state: EventState, from: Key, { report, ...place }: Claim): Judgement {
  const table = tableAt(state, place);
  // A key is worked out only for a table that exists, so that strangers cannot fill the memory.
  if (!table) return { refusal: 'oldCard', change: null };
  if (from !== cardSigner(cardSecretFor(state.keys, place)).key)
    return { refusal: 'wrongCard', change: null };
  const known = report ? table.reports.get(report.phone) : undefined;
  // One that is not over is stored only where it takes back a result, as Undo does.
  const isNews = report && (report.isOver || known?.isOver) && supersedes(report, known);
  const change = isNews ? ({ kind: 'report', ...place, report } as const) : null;
  const wasOnTime = report && report.count <= (table.onTime.get(report.phone)?.count ?? -1);
  const isInTime = openGameOf(state)?.draw === place.draw || wasOnTime;
  return { refusal: isInTime ? null : 'earlierGame', change };
}
