import type { Game } from '$lib/game/record/record';
import { replay } from '$lib/game/replay/replay';
import {
  isCorrected,
  nameOf,
  type GameState,
  type RulingLine,
  type TurnLine,
} from '$lib/game/replay/state';
import { resultText, turnText } from '$lib/game/wording';
import { sheetOf, type SheetRow } from '$lib/reports/sheet';
import { standingsOf } from '$lib/reports/standings';
import { figure, signed } from '$lib/rules/text';

type Cell = string | number;

/** A leading apostrophe stops a spreadsheet from running text as a formula. */
function csvCell(cell: Cell): string {
  if (typeof cell === 'number' || cell === '') return String(cell);
  const safe = /^\s*[=+\-@＝＋－＠]/.test(cell) ? `'${cell}` : cell;
  return `"${safe.replaceAll('"', '""')}"`;
}

function turnCells(lines: (TurnLine | RulingLine)[]): Cell[] {
  if (lines.length === 0) return ['', ''];
  const change = lines.reduce((sum, line) => sum + line.change, 0);
  const farkled = lines.some((line) => line.kind === 'turn' && line.verdict === 'farkle');
  return [farkled && change === 0 ? 'F' : change, lines[lines.length - 1].total];
}

function notesOf(state: GameState, row: SheetRow): string {
  const notes = row.cells.flat().flatMap((line) => {
    const name = nameOf(state, line.player);
    if (line.kind === 'ruling') return [`Ruling for ${name}: ${signed(line.change)}, ${line.note}`];
    const corrected = isCorrected(state, line);
    const plain = line.verdict === 'bank' || (line.verdict === 'farkle' && !line.penalised);
    return plain && !corrected
      ? []
      : [`${name} ${turnText(line)}${corrected ? ' (corrected)' : ''}`];
  });
  return [...row.ruleChanges.map(({ rules }) => `Rules changed to ${rules.name}`), ...notes].join(
    '. ',
  );
}

/** With a byte order mark and CRLF, which spreadsheets need to read it as UTF-8 rows. */
export function scoresheetCsv(game: Game): string {
  const state = replay(game);
  const { columns, rows } = sheetOf(state);
  const table: Cell[][] = [
    ['Round', ...columns.flatMap(({ name }) => [`${name} turn`, `${name} total`]), 'Notes'],
    ...rows.map((row) => [row.round, ...row.cells.flatMap(turnCells), notesOf(state, row)]),
    [
      'Total',
      ...columns.flatMap(({ total }) => ['', total]),
      state.winners ? resultText(state) : '',
    ],
  ];
  return `\uFEFF${table.map((cells) => `${cells.map(csvCell).join(',')}\r\n`).join('')}`;
}

export function chatText(game: Game): string {
  const state = replay(game);
  const ranked = standingsOf(state).sort((a, b) => a.rank - b.rank);
  return [
    `Farkle (${state.rules.name}): ${state.winners ? resultText(state) : `round ${state.round}`}`,
    ...ranked.map(({ rank, name, total }) => `${rank}. ${name} ${figure(total)}`),
  ].join('\n');
}
