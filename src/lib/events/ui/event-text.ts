import type { Board } from '../board';
import type { Settings } from '../record';
import t from '$messages/event';

export function eventName({ name }: Pick<Settings, 'name'>): string {
  return name || t.title;
}

/** Tables count from 0 in the record. */
export function tableName(table: number): string {
  return t.table({ number: table + 1 });
}

export function gameName({ game, isFinal }: { game: number; isFinal: boolean }): string {
  return isFinal ? t.finalTable : t.game({ game });
}

/** "Game 2 of 3" */
export function progressText({ game, games, isFinal, isOver }: Board): string {
  if (isOver) return t.over;
  return isFinal ? t.finalTable : t.gameOf({ game, games });
}
