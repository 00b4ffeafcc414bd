import type { Key } from '$lib/relay/keys';
import { PLAYER_RANGE, type Game } from '$lib/game/record/record';
import { replay } from '$lib/game/replay/replay';
import { turnLines } from '$lib/game/replay/state';
import { standingsOf } from '$lib/reports/standings';
import { countTurns } from '$lib/reports/summary';
import { cardSecretFor, cardSigner, type Card } from './cards';
import { verdictOn } from './disputes';
import type { EventChange, Place, Report } from './record';
import { supersedes } from './results';
import { openGameOf, tableAt, type EventState, type Table } from './state';

export const REPORT_REFUSALS = ['earlierGame', 'overruled', 'oldCard', 'wrongCard'] as const;
export type ReportRefusal = (typeof REPORT_REFUSALS)[number];

/** A report for a table, or with none a question whether the card is good. */
export interface Claim extends Place {
  report: Report | null;
}

/** What a claim comes to. A result for an earlier game is both refused and stored, for the organizer to judge. */
export interface Judgement {
  /** An `unknownCard` may be good, since a later copy of the event could have made it. */
  refusal: ReportRefusal | 'unknownCard' | null;
  change: EventChange | null;
}

/** A table's game as it stands. One that was abandoned, or ended before anything was played, has no totals. */
export function reportOf({ players }: Card, game: Game): Report {
  const state = replay(game);
  const turns = turnLines(state);
  const standings = standingsOf(state);
  const played = standings.map(({ id, name, total, rank, arrival, members }) => {
    const { best, farkles } = countTurns(turns.filter(({ player }) => player === id));
    // A seat that was handed over is no longer that of the person on the card.
    const person = members[0].id === id ? players.at(arrival)?.id : undefined;
    return { person: person ?? null, name, total, rank, best, farkles };
  });
  // Someone who left before their first turn has no place in the game, and nobody should wait for their total.
  const absent = players
    .filter((_, seat) => standings.every(({ arrival }) => arrival !== seat))
    .map(({ id, name }) => ({
      person: id,
      name,
      total: 0,
      rank: 0,
      best: 0,
      farkles: 0,
    }));
  const isUnplayed = turns.length === 0 && standings.every(({ total }) => total === 0);
  const isVoid = state.isAbandoned || (!state.up && isUnplayed);
  const lines = isVoid ? [] : [...played, ...absent].slice(0, PLAYER_RANGE.max);
  const isOver = !state.up && !isVoid;
  return { phone: game.id, count: game.actionCount, round: state.round, isOver, lines };
}

const LATE_REFUSALS = { agrees: null, waiting: 'earlierGame', overruled: 'overruled' } as const;

function refusalAt(state: EventState, table: Table, report: Report | null): ReportRefusal | null {
  const wasOnTime = report && report.count <= (table.onTime.get(report.phone)?.count ?? -1);
  if (openGameOf(state)?.draw === table.draw || wasOnTime) return null;
  return report?.isOver ? LATE_REFUSALS[verdictOn(state, table, report)] : 'earlierGame';
}

/** `from` is the key that signed it, however it came. */
export function judgeClaim(state: EventState, from: Key, { report, ...place }: Claim): Judgement {
  const table = tableAt(state, place);
  // A key is worked out only for a table that exists, so that strangers cannot fill the memory.
  if (!table) {
    const wasReplaced = state.draws.has(place.draw) && !tableAt(state, { ...place, table: 0 });
    return { refusal: wasReplaced ? 'oldCard' : 'unknownCard', change: null };
  }
  if (from !== cardSigner(cardSecretFor(state.keys, place)).key)
    return { refusal: 'wrongCard', change: null };
  const known = report ? table.reports.get(report.phone) : undefined;
  // One that is not over is stored only where it takes back a result, as Undo does.
  const isNews = report && (report.isOver || known?.isOver) && supersedes(report, known);
  const change = isNews ? ({ kind: 'report', ...place, report } as const) : null;
  return { refusal: refusalAt(state, table, report), change };
}
