import type { Player } from '$lib/game/record/record';
import { haveMet } from '$lib/reports/people/enrolment';
import { personNamed, personOf, renamed } from '$lib/reports/people/people';
import { allGames, isPlayable } from './listings';
import { register } from './people.svelte';

/** Gives a person a new name. If it is that of someone whom they never met, they are that person. */
export async function renameEverywhere(player: Player, name: string): Promise<void> {
  const person = personOf(register.people, player);
  const namesake = personNamed(register.people, name);
  await register.save([renamed(person, name)]);
  if (!namesake || namesake.id === person.id) return;
  const { games, isWhole } = await allGames();
  if (isWhole && !haveMet(register.people, games.filter(isPlayable), person.id, namesake.id)) {
    await register.save([{ ...person, sameAs: namesake.id }]);
  }
}
