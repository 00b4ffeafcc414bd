import { familyOf } from '$lib/game/record/family';
import type { Summary } from './summary';

function turnsIn({ players }: Summary): number {
  return players.reduce((sum, { turns }) => sum + turns, 0);
}

function isFinished({ stage, isAbandoned }: Summary): boolean {
  return stage === 'over' && !isAbandoned;
}

/** For each game that has copies, all of them, with the one that counts first: the furthest played. */
export function copiesAmong<Game extends Summary>(games: readonly Game[]): Map<string, Game[]> {
  const families = new Map<string, Game[]>();
  for (const game of games) {
    const family = `${familyOf(game.id)} ${game.createdAt}`;
    families.set(family, [...(families.get(family) ?? []), game]);
  }
  const copies = new Map<string, Game[]>();
  for (const family of [...families.values()].filter(({ length }) => length > 1)) {
    family.sort(
      (a, b) =>
        Number(isFinished(b)) - Number(isFinished(a)) ||
        turnsIn(b) - turnsIn(a) ||
        a.id.localeCompare(b.id),
    );
    for (const { id } of family) copies.set(id, family);
  }
  return copies;
}

/** The games that the statistics count: one of each that has copies, and none that was abandoned. */
export function countedGames<Game extends Summary>(games: readonly Game[]): Game[] {
  const copies = copiesAmong(games);
  return games.filter((game) => !game.isAbandoned && (copies.get(game.id)?.[0] ?? game) === game);
}
