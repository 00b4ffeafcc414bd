import type { Game } from '$lib/game/record/record';
import type { Person } from '$lib/reports/people/people';
import { FORMAT_VERSION } from './restore';
import type { RuleSet } from './schema/rules-schema';

export const BACKUP_LABEL = 'farkle-scorekeeper-backup';
/** About the longest text that a browser can hold, and so the largest file that it can read. */
export const FILE_LIMIT = 500_000_000;

export interface Backup {
  games: Game[];
  ruleSets: RuleSet[];
  people: Person[];
  /** Read by `$lib/events`, which is loaded only if there are any. */
  eventFacts: unknown[];
  /** Whatever was stored and could not be read, as it was found. An import leaves it out. */
  damaged: unknown[];
}

export type Progress = (fraction: number) => void;

function backupFile(lines: Blob[], rest: Omit<Backup, 'games'>): Blob {
  const head = {
    format: BACKUP_LABEL,
    version: FORMAT_VERSION,
    exportedAt: new Date().toISOString(),
    ...rest,
  };
  const games = lines.flatMap((line, index) => (index === 0 ? [line] : [',\n', line]));
  return new Blob([JSON.stringify(head).slice(0, -1), ',"games":[\n', ...games, '\n]}\n'], {
    type: 'application/json',
  });
}

/** Games as a backup writes them. A browser keeps a blob outside the page's own memory. */
export function gameLines(games: Game[]): Blob {
  return new Blob([games.map((game) => JSON.stringify(game)).join(',\n')]);
}

/** One file, or as many as it takes for each to be small enough to import. */
export function backupFiles(
  lines: Blob[],
  others: Partial<Omit<Backup, 'games'>> = {},
  limit = FILE_LIMIT,
): Blob[] {
  const rest = { ruleSets: [], people: [], eventFacts: [], damaged: [], ...others };
  const room = limit - backupFile([], rest).size;
  const parts: Blob[][] = [[]];
  let size = 0;
  for (const line of lines.filter(({ size }) => size > 0)) {
    const needed = line.size + ',\n'.length;
    if (size > 0 && size + needed > room) {
      parts.push([]);
      size = 0;
    }
    parts[parts.length - 1].push(line);
    size += needed;
  }
  return parts.map((part) => backupFile(part, rest));
}
