import type { Summary } from './summary';

// Copies of a game that went different ways are `id`, `id-2`, `id-3` and so on.

export function familyOf(id: string): string {
  return id.replace(/-\d+$/, '').slice(0, 56);
}

function turnsIn({ players }: Summary): number {
  return players.reduce((sum, { turns }) => sum + turns, 0);
}

/**
 * For each game that has copies, all of them, with the one that counts first: the furthest played.
 * `isKept` tells the games that take part from those that only show where a family began.
 */
export function copiesAmong<Game extends Summary>(
  games: readonly Game[],
  isKept: (game: Game) => boolean,
): Map<string, Game[]> {
  const originals = new Map(games.map(({ id, createdAt }) => [id, createdAt]));
  const families = new Map<string, Game[]>();
  for (const game of games.filter(isKept)) {
    const family = familyOf(game.id);
    if (originals.get(family) === game.createdAt)
      families.set(family, [...(families.get(family) ?? []), game]);
  }
  const copies = new Map<string, Game[]>();
  for (const family of [...families.values()].filter(({ length }) => length > 1)) {
    family.sort(
      (a, b) =>
        Number(b.stage === 'over') - Number(a.stage === 'over') ||
        turnsIn(b) - turnsIn(a) ||
        a.id.localeCompare(b.id),
    );
    for (const { id } of family) copies.set(id, family);
  }
  return copies;
}

/** The games that are kept, each once. */
export function countedOnce<Game extends Summary>(
  games: readonly Game[],
  isKept: (game: Game) => boolean,
): Game[] {
  const copies = copiesAmong(games, isKept);
  return games.filter((game) => isKept(game) && (copies.get(game.id)?.[0] ?? game) === game);
}
