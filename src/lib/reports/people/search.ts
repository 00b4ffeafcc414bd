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

/** The games of all who have or had a name that holds the text, or is all of it if somebody's is now. */
export function findByName<Game extends Participants>(
  people: People,
  games: readonly Game[],
  text: string,
): Game[] {
  const wanted = plain(text);
  const isWhole = everyoneIn(people).some(({ name }) => plain(name) === wanted);
  const seen = new Map(
    games.flatMap(playersIn).map((player) => [`${player.id} ${player.name}`, player]),
  );
  const known = [...people.values()].flatMap(({ id, name, formerNames }) =>
    [name, ...formerNames].map((each) => ({ id, name: each })),
  );
  const found = [...known, ...seen.values()].filter(({ name }) =>
    isWhole ? plain(name) === wanted : plain(name).includes(wanted),
  );
  return gamesOf(people, games, new Set(found.map((player) => personOf(people, player).id)));
}
