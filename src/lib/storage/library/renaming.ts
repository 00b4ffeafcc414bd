import type { Game, Player } from '$lib/game/record/record';
import { renamesIn } from '$lib/reports/people/game-renames';
import { haveMet, playersIn } from '$lib/reports/people/matching';
import { absentFrom, mergedInto, personOf, renamed, type Person } from '$lib/reports/people/people';
import { namesakeOf, withoutRename } from '$lib/reports/people/renames';
import { transact } from '../database/database';
import { allGames } from './listings';
import { forgetPeopleWithoutGames, register } from './people.svelte';

/** Somebody else who has games under the name that a player wants. */
export interface NameClash {
  namesake: Person;
  /** Two who have met cannot be one person. Where storage does not answer, there is no telling. */
  verdict: 'canMerge' | 'haveMet' | 'unknown';
}

/** Renames a person, where a name that belongs to nobody with a game is free. */
export async function renamePerson(person: Person, name: string): Promise<void> {
  await transact(async (db) => {
    await forgetPeopleWithoutGames(db);
    await db.people.put(renamed(person, name, Date.now()));
  });
  await register.load();
}

export async function nameClash(player: Player, name: string): Promise<NameClash | null> {
  const { people } = register;
  const namesake = namesakeOf(people, player, name);
  if (!namesake) return null;
  // Deleted games count too, since they can be restored.
  const { games, isWhole } = await allGames();
  if (!isWhole) return { namesake, verdict: 'unknown' };
  if (absentFrom(people, games.flatMap(playersIn)).includes(namesake)) return null;
  const isRival = haveMet(people, games, personOf(people, player).id, namesake.id);
  return { namesake, verdict: isRival ? 'haveMet' : 'canMerge' };
}

/**
 * Renames a person from a game. If somebody else has the name, the two are merged only where the
 * table agreed to it for that `twin`. Otherwise nobody changes, and the answer is false.
 */
export async function renameEverywhere(
  player: Player,
  name: string,
  twin?: Player,
): Promise<boolean> {
  // Another tab may have changed them since they were last read.
  const person = personOf(await register.load(), player);
  if (person.name === name) return true;
  const clash = await nameClash(player, name);
  if (clash && (clash.verdict !== 'canMerge' || clash.namesake.id !== twin?.id)) return false;
  if (clash) await register.save([mergedInto(person, clash.namesake, Date.now())]);
  else if (namesakeOf(register.people, player, name)) await renamePerson(person, name);
  else await register.save([renamed(person, name, Date.now())]);
  return true;
}

/** Follows a step of a game that undid renames, or put them back. */
export async function undoRenames(before: Game, after: Game): Promise<void> {
  const wasUndone = new Map(renamesIn(before).map(({ seq, isUndone }) => [seq, isUndone]));
  const changed = renamesIn(after).filter(
    ({ seq, isUndone }) => isUndone !== (wasUndone.get(seq) ?? isUndone),
  );
  for (const rename of changed.reverse()) {
    if (!rename.isUndone) {
      await renameEverywhere({ id: rename.id, name: rename.from }, rename.name);
      continue;
    }
    const record = withoutRename(await register.load(), rename, Date.now());
    if (record) await register.save([record]);
  }
}
