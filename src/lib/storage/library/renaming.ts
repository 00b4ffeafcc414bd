import type { Game, Player } from '$lib/game/record/record';
import { replay } from '$lib/game/replay/replay';
import { everyoneAt } from '$lib/game/replay/state';
import { haveMet } from '$lib/reports/people/enrolment';
import { personNamed, personOf, renamed } from '$lib/reports/people/people';
import { allGames, isPlayable } from './listings';
import { register } from './people.svelte';

/** Gives a person a new name. If it is that of someone whom they never met, they are that person. */
export async function renameEverywhere(player: Player, name: string): Promise<void> {
  // Another tab may have changed them since they were last read.
  const person = personOf(await register.load(), player);
  const namesake = personNamed(register.people, name);
  await register.save([renamed(person, name)]);
  if (!namesake || namesake.id === person.id) return;
  const { games, isWhole } = await allGames();
  if (isWhole && !haveMet(register.people, games.filter(isPlayable), person.id, namesake.id)) {
    await register.save([{ ...person, sameAs: namesake.id }]);
  }
}

/** Gives a person their name back, unless they have had another since. */
export async function undoRename(player: Player, undone: string): Promise<void> {
  const people = await register.load();
  const person = personOf(people, player);
  if (person.name !== undone) return;
  const own = people.get(player.id);
  const wasMerged = own?.sameAs && own.name === player.name;
  await register.save([wasMerged ? { ...own, sameAs: null } : renamed(person, player.name)]);
}

/** Follows a step of a game that cancelled entries, which may have been renames. */
export async function undoRenames(before: Game, after: Game): Promise<void> {
  const earlier = everyoneAt(replay(before));
  for (const player of everyoneAt(replay(after))) {
    const undone = earlier.find(({ id }) => id === player.id)?.name;
    if (undone !== undefined && undone !== player.name) await undoRename(player, undone);
  }
}
