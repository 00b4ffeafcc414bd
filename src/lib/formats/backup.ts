import type { Game } from '$lib/game/record/record';
import type { RuleSet } from './schema';

export const FORMAT = 'farkle-scorekeeper-backup';
export const VERSION = 1;

export interface Backup {
  games: Game[];
  ruleSets: RuleSet[];
  /** Stored games that could not be read, as they were found. An import leaves them out. */
  damaged: unknown[];
}

export type Progress = (fraction: number) => void;

export function backupText(parts: Partial<Backup>): string {
  const { games = [], ruleSets = [], damaged = [] } = parts;
  const exportedAt = new Date().toISOString();
  return `${JSON.stringify({ format: FORMAT, version: VERSION, exportedAt, ruleSets, games, damaged })}\n`;
}
