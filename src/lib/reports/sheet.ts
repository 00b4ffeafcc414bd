import type { PlayerId } from '$lib/game/record/record';
import type {
  GameState,
  PlayerState,
  RulesLine,
  RulingLine,
  TurnLine,
} from '$lib/game/replay/state';
import { rotated } from '$lib/util/rotate';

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
  /** Why some totals began above or below nothing, where any did. */
  start: 'paper' | 'headStart' | null;
}

function startKind(players: PlayerState[]): Sheet['start'] {
  if (players.some(({ paper }) => paper)) return 'paper';
  return players.some(({ headStart }) => headStart > 0) ? 'headStart' : null;
}

export function sheetOf({ players, starter, lines }: GameState): Sheet {
  const columns = rotated(
    players,
    players.findIndex(({ id }) => id === starter),
  );
  const columnOf = new Map<PlayerId, number>(columns.map(({ id }, index) => [id, index]));
  // A turn that is made up comes late in the record, and belongs to an earlier round.
  const rows = new Map<number, SheetRow>();
  for (const line of lines) {
    const { round } = line;
    const row = rows.get(round) ?? { round, cells: columns.map(() => []), ruleChanges: [] };
    rows.set(round, row);
    if (line.kind === 'rules') row.ruleChanges.push(line);
    else row.cells[columnOf.get(line.player) ?? 0].push(line);
  }
  return {
    columns,
    rows: [...rows.values()].sort((a, b) => a.round - b.round),
    start: startKind(players),
  };
}

export function isCorrected(state: GameState, line: TurnLine): boolean {
  return line.corrections.some((seq) => !state.cancelled.has(seq));
}
