import { nameKey } from '$lib/game/names';
import type { PlayerId } from '$lib/game/record/record';
import { playersIn, type Participants } from './matching';
import { everyoneIn, personOf, type People } from './people';

function plain(name: string): string {
  return nameKey(name)
    .normalize('NFD')
    .replace(/\p{Diacritic}/gu, '');
}

export function gamesOf<Game extends Participants>(
  people: People,
  games: readonly Game[],
  ids: ReadonlySet<PlayerId>,
): Game[] {
  return games.filter((game) =>
    playersIn(game).some((player) => ids.has(personOf(people, player).id)),
  );
}

/** The games of whoever has this name. Failing that, of all who have or had one that holds the text. */
export function findByName<Game extends Participants>(
  people: People,
  games: readonly Game[],
  text: string,
): Game[] {
  const wanted = plain(text);
  const named = everyoneIn(people).filter(({ name }) => plain(name) === wanted);
  if (named.length > 0) return gamesOf(people, games, new Set(named.map(({ id }) => id)));
  const seen = new Map(
    games.flatMap(playersIn).map((player) => [`${player.id} ${player.name}`, player]),
  );
  const found = [...people.values(), ...seen.values()].filter(({ name }) =>
    plain(name).includes(wanted),
  );
  return gamesOf(people, games, new Set(found.map((player) => personOf(people, player).id)));
}
