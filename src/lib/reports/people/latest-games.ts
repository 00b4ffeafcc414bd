import type { PlayerId } from '$lib/game/record/record';
import type { Summary } from '../summary';
import { personOf, type People } from './people';

/** A person's latest games, oldest first, and every id that they played them under. */
export function latestGamesOf(
  people: People,
  person: PlayerId,
  games: readonly Summary[],
  most: number,
): { games: string[]; ids: PlayerId[] } {
  const idsIn = ({ players, formerPlayers }: Summary): PlayerId[] =>
    [...players, ...formerPlayers]
      .filter((player) => player.turns > 0 && personOf(people, player).id === person)
      .map(({ id }) => id);
  const latest = games
    .filter((game) => idsIn(game).length > 0)
    .sort((a, b) => a.playedAt - b.playedAt)
    .slice(-most);
  return { games: latest.map(({ id }) => id), ids: [...new Set(latest.flatMap(idsIn))] };
}
