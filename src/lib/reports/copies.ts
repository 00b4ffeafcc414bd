import { familyOf } from '$lib/game/record/family';
import type { Summary } from './summary';

function turnsIn({ players }: Summary): number {
  return players.reduce((sum, { turns }) => sum + turns, 0);
}

/**
 * For each game that has copies, all of them, with the one that counts first: the furthest played.
 * Only those that `isKept` take part.
 */
export function copiesAmong<Game extends Summary>(
  games: readonly Game[],
  isKept: (game: Game) => boolean,
): Map<string, Game[]> {
  const families = new Map<string, Game[]>();
  for (const game of games.filter(isKept)) {
    const family = `${familyOf(game.id)} ${game.createdAt}`;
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
