import type { Board } from '../board';
import { decidingFigure, type Figures } from '../ranking';
import type { ReportLine, Settings } from '../record';
import { figure } from '$lib/words/figures';
import { enumerated } from '$lib/words/locale';
import t from '$messages/event';

export function eventName({ name }: Pick<Settings, 'name'>): string {
  return name || t.title;
}

/** Tables count from 0 in the record. */
export function tableName(table: number): string {
  return t.table({ number: table + 1 });
}

export function gameName({ number, isFinal }: { number: number; isFinal: boolean }): string {
  return isFinal ? t.finalTable : t.game({ game: number });
}

/** "Ann 4,000, Bo 3,000" */
export function scoresText(lines: ReportLine[]): string {
  return enumerated(lines.map(({ name, total }) => `${name} ${figure(total)}`));
}

/** The figure that someone is ranked by. */
export function decidingText(row: Figures, ranking: Settings['ranking']): string {
  return decidingFigure(row, ranking) === 'places'
    ? t.placePoints({ points: Math.round(row.placePoints) })
    : figure(row.final ?? row.total);
}

/** What the figure on a podium's step is, where those on the other steps would make its place a puzzle. */
export function podiumNote(row: Figures, others: Figures[], ranking: Settings['ranking']): string {
  if (others.some(({ final }) => (final === null) !== (row.final === null)))
    return row.final === null ? t.beforeFinal : t.atFinal;
  const isLevel = others.some(
    (other) => decidingText(other, ranking) === decidingText(row, ranking),
  );
  return isLevel && decidingFigure(row, ranking) === 'places' ? figure(row.total) : '';
}

export function standingsTitle({ isHeldBack, game }: Board): string {
  return isHeldBack ? t.standingsAfter({ game: game - 1 }) : t.standings;
}

/** "Game 2 of 3" */
export function progressText({ game, games, isFinal, isOver }: Board): string {
  if (isOver) return t.over;
  return isFinal ? t.finalTable : t.gameOf({ game, games });
}
