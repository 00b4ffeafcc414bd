import type { Game } from '$lib/game/record/record';
import { replay } from '$lib/game/replay/replay';
import {
  startOf,
  whoPlayed,
  type GameState,
  type RulingLine,
  type TurnLine,
} from '$lib/game/replay/state';
import { hasRanks } from '$lib/reports/result';
import { isCorrected, sheetOf, type SheetRow } from '$lib/reports/sheet';
import { byRank, standingsOf } from '$lib/reports/standings';
import t from '$messages/scoresheet';
import type { Cell } from './csv';
import { signed } from './figures';
import { playerName, resultText, turnText } from './game';
import { rulesName } from './rules';
import { stageText } from './stage';

function turnCells(lines: (TurnLine | RulingLine)[]): Cell[] {
  if (lines.length === 0) return ['', ''];
  const change = lines.reduce((sum, line) => sum + line.change, 0);
  const farkled = lines.some((line) => line.kind === 'turn' && line.countsAs === 'farkle');
  return [farkled && change === 0 ? t.farkle : change, lines[lines.length - 1].total];
}

function notesOf(state: GameState, row: SheetRow): string {
  const notes = row.cells.flat().flatMap((line) => {
    const name = whoPlayed(state, line);
    if (line.kind === 'ruling') {
      const message = line.counts ? t.ruling : t.lateRuling;
      return [message({ name: playerName(name), points: signed(line.points), note: line.note })];
    }
    if (isCorrected(state, line)) return [t.corrected({ turn: turnText(name, line) })];
    const isPlain = line.countsAs === 'bank' || (line.countsAs === 'farkle' && line.change === 0);
    return isPlain ? [] : [turnText(name, line)];
  });
  const changes = row.ruleChanges.map(({ rules }) => t.rulesChanged({ rules: rulesName(rules) }));
  return [...changes, ...notes].join('. ');
}

export function scoresheetTable(game: Game): Cell[][] {
  const state = replay(game);
  const { columns, rows, start } = sheetOf(state);
  return [
    [t.round, ...columns.flatMap(({ name }) => [t.turnOf({ name }), t.totalOf({ name })]), t.notes],
    ...(start ? [[t.start[start], ...columns.flatMap((player) => ['', startOf(player)]), '']] : []),
    ...rows.map((row) => [row.round, ...row.cells.flatMap(turnCells), notesOf(state, row)]),
    [
      t.total,
      ...columns.flatMap(({ total }) => ['', total]),
      state.winners ? resultText(state) : '',
    ],
  ];
}

export function chatText(game: Game): string {
  const state = replay(game);
  const ranked = byRank(standingsOf(state)).filter(({ hasPlace }) => hasPlace);
  const lineOf = hasRanks(state) ? t.chatLine : t.chatTotal;
  return [
    t.chatHead({
      rules: rulesName(state.rules),
      stage: state.winners ? resultText(state) : stageText(state),
    }),
    ...ranked.map(({ rank, name, total }) => lineOf({ rank, name, total })),
  ].join('\n');
}
