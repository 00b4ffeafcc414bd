import type { Game, Player } from '$lib/game/record/record';
import { replay } from '$lib/game/replay/replay';
import { everyoneAt } from '$lib/game/replay/state';
import { haveMet } from '$lib/reports/people/matching';
import {
  keptApart,
  mergedInto,
  personNamed,
  personOf,
  renamed,
  type Person,
} from '$lib/reports/people/people';
import { transact } from '../database/database';
import { allGames } from './listings';
import { forgetPeopleWithoutGames, register } from './people.svelte';

/** Renames a person from their own page, where a name that belongs to nobody with a game is free. */
export async function renamePerson(person: Person, name: string): Promise<void> {
  await transact(async (db) => {
    await forgetPeopleWithoutGames(db);
    await db.people.put(renamed(person, name, Date.now()));
  });
  await register.load();
}

/** Renames a person from a game. If somebody whom they never met has the name, the two are merged. */
export async function renameEverywhere(player: Player, name: string): Promise<void> {
  // Another tab may have changed them since they were last read.
  const person = personOf(await register.load(), player);
  const namesake = personNamed(register.people, name);
  await register.save([renamed(person, name, Date.now())]);
  if (!namesake || namesake.id === person.id) return;
  // Deleted games count too, since they can be restored.
  const { games, isWhole } = await allGames();
  if (isWhole && !haveMet(register.people, games, person.id, namesake.id))
    await register.save([mergedInto(person, namesake, Date.now())]);
}

/** Gives a person their name back, unless they have had another since. */
export async function undoRename(player: Player, undone: string): Promise<void> {
  const people = await register.load();
  const person = personOf(people, player);
  if (person.name !== undone) return;
  const own = people.get(player.id);
  if (own?.sameAs && own.name === player.name) return register.save([keptApart(own, Date.now())]);
  const restored = renamed(person, player.name, Date.now());
  // The name was a mistake, so it must not lead to this person when it is typed again.
  const formerNames = restored.formerNames.filter((name) => name !== undone);
  await register.save([{ ...restored, formerNames }]);
}

/** Follows a step of a game that cancelled entries, which may have been renames. */
export async function undoRenames(before: Game, after: Game): Promise<void> {
  const earlier = everyoneAt(replay(before));
  for (const player of everyoneAt(replay(after))) {
    const undone = earlier.find(({ id }) => id === player.id)?.name;
    if (undone !== undefined && undone !== player.name) await undoRename(player, undone);
  }
}
