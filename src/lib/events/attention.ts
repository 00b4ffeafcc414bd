import { phoneKey, reopenedReport, reportsThat, strangersAt, type Stranger } from './disputes';
import { finalistChanges, type FinalistChanges } from './finalists';
import type { Report } from './record';
import { countedReport, missingTables } from './results';
import type { InterimReport } from './standings';
import { openGameOf, tableAt, type EventGame, type EventState, type Table } from './state';

/** Something that could still change the winners. */
export type Concern = { game: EventGame } & (
  | { code: 'missing'; tables: Table[] }
  | { code: 'uncounted' | 'reopened' | 'playing'; table: Table; report: Report }
  | ({ code: 'stranger' } & Stranger)
  | ({ code: 'finalists' } & FinalistChanges)
);

function concernsAt(state: EventState, game: EventGame, table: Table): Concern[] {
  if (table.reports.size === 0) return [];
  const where = { game, table };
  const reopened = reopenedReport(state, table);
  return [
    ...reportsThat('waiting', state, table).map((report): Concern => ({
      code: 'uncounted',
      ...where,
      report,
    })),
    ...(reopened ? [{ code: 'reopened', ...where, report: reopened } as const] : []),
    ...strangersAt(state, table).map((found): Concern => ({
      code: 'stranger',
      game,
      ...found,
    })),
  ];
}

/** All that needs the organizer's attention before the event moves on, game by game. */
export function concernsOf(state: EventState): Concern[] {
  return state.games.flatMap((game): Concern[] => {
    const finalists = game.isFinal && finalistChanges(state, game);
    const tables = missingTables(state, game);
    return [
      ...(finalists ? [{ code: 'finalists', game, ...finalists } as const] : []),
      ...game.tables.flatMap((table) => concernsAt(state, game, table)),
      ...(tables.length > 0 ? [{ code: 'missing', game, tables } as const] : []),
    ];
  });
}

/** Phones that are still scoring at a table whose result another phone has given. The record lacks these. */
export function stillPlaying(state: EventState, interim: readonly InterimReport[]): Concern[] {
  const game = openGameOf(state);
  return interim.flatMap(({ report, ...place }): Concern[] => {
    const table = tableAt(state, place);
    if (!table || table.draw !== game?.draw || table.overruled.has(phoneKey(report.phone)))
      return [];
    const counted = countedReport(state, table);
    const hasScored = report.lines.some(({ total }) => total !== 0);
    return counted && counted.phone !== report.phone && hasScored
      ? [{ code: 'playing', game, table, report }]
      : [];
  });
}
