import { rematchOf, type Setup } from '$lib/game/new-game';
import type { Game } from '$lib/game/record/record';
import { reachesTarget } from '$lib/game/replay/ending';
import { asTheyAreNow } from '$lib/reports/people/people';
import { register } from './people.svelte';
import { savedRuleSets, withLaterEdits } from './rule-sets';

/** Reads what `currentRematchOf` needs, so that it need not wait for storage. */
export async function loadPeopleAndRules(): Promise<void> {
  await Promise.all([register.load(), savedRuleSets()]);
}

/** A game's table again, with any later changes to its people and to its saved house rules. */
export function currentRematchOf(game: Game): Setup {
  const setup = asTheyAreNow(register.people, rematchOf(game));
  const rules = withLaterEdits(setup.rules);
  const players = setup.players.map(({ headStart = 0, ...side }) =>
    // The edit may have lowered the target.
    headStart > 0 && !reachesTarget(rules, headStart) ? { ...side, headStart } : side,
  );
  return { ...setup, rules, players };
}
