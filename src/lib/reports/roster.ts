import { nameKey, tidyName } from '$lib/game/names';
import { newId } from '$lib/game/new-game';
import type { Player, PlayerId } from '$lib/game/record/record';
import type { Summary } from './summary';

/**
 * The person behind each player id, under their latest name, given games newest first. Ids with
 * one name are one person, as when two phones each knew them, unless they sat in the same game.
 */
export function peopleOf(games: readonly Summary[]): Map<PlayerId, Player> {
  const people = new Map<PlayerId, Player>();
  const byName = new Map<string, Player>();
  const met = (a: PlayerId, b: PlayerId): boolean =>
    games.some(({ players }) => players.filter(({ id }) => id === a || id === b).length === 2);
  for (const { id, name } of games.flatMap((game) => game.players)) {
    if (people.has(id)) continue;
    const namesake = byName.get(nameKey(name));
    people.set(id, namesake && !met(namesake.id, id) ? namesake : { id, name });
    if (!namesake) byName.set(nameKey(name), { id, name });
  }
  return people;
}

/** Everyone who has played, the most recent first, each name once. */
export function rosterOf(games: readonly Summary[]): Player[] {
  const ids = new Set<PlayerId>();
  const names = new Map<string, Player>();
  for (const { id, name } of games.flatMap((game) => game.players)) {
    if (!ids.has(id) && !names.has(nameKey(name))) names.set(nameKey(name), { id, name });
    ids.add(id);
  }
  return [...names.values()];
}

/** The player who goes by this name, or a new one. */
export function playerNamed(roster: readonly Player[], name: string): Player {
  const known = roster.find((player) => nameKey(player.name) === nameKey(name));
  return { id: known?.id ?? newId(), name: tidyName(name) };
}
