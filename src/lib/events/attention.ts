import { reopenedReport, reportsThat, strangersAt, type Stranger } from './disputes';
import { finalistChanges, type FinalistChanges } from './finalists';
import type { Report } from './record';
import { missingTables } from './results';
import type { EventGame, EventState, Table } from './state';

/** Something that could still change the winners. */
export type Concern = { game: EventGame } & (
  | { code: 'missing'; tables: Table[] }
  | { code: 'uncounted' | 'reopened'; table: Table; report: Report }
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
