import type { PlayerId } from '$lib/game/record/record';
import { seatsFrom } from '$lib/game/replay/order';
import type {
  GameState,
  PlayerState,
  RulesLine,
  RulingLine,
  TurnLine,
} from '$lib/game/replay/state';

export interface SheetRow {
  round: number;
  /** For each column, that player's turn and rulings in the order that they happened. */
  cells: (TurnLine | RulingLine)[][];
  ruleChanges: RulesLine[];
}

export interface Sheet {
  /** In order of play, so that a round reads from left to right. */
  columns: PlayerState[];
  rows: SheetRow[];
}

export function sheetOf({ players, starter, lines }: GameState): Sheet {
  const columns = seatsFrom(
    players,
    players.findIndex(({ id }) => id === starter),
  );
  const columnOf = new Map<PlayerId, number>(columns.map(({ id }, index) => [id, index]));
  const rows: SheetRow[] = [];
  for (const line of lines) {
    if (rows.at(-1)?.round !== line.round) {
      rows.push({ round: line.round, cells: columns.map(() => []), ruleChanges: [] });
    }
    const row = rows[rows.length - 1];
    if (line.kind === 'rules') row.ruleChanges.push(line);
    else row.cells[columnOf.get(line.player) ?? 0].push(line);
  }
  return { columns, rows };
}
