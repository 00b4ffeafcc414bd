import { nameKey } from '$lib/game/names';
import type { Setup } from '$lib/game/new-game';
import { playersIn } from '$lib/reports/people/matching';
import { personOf, type Person } from '$lib/reports/people/people';
import { recentGames } from '$lib/storage/library/listings';
import { register } from '$lib/storage/library/people.svelte';
import { currentRematchOf } from '$lib/storage/library/rematch';
import { savedRuleSets } from '$lib/storage/library/rule-sets';
import { openGame } from '$lib/storage/play/open-games';
import { withTimeout } from '$lib/util/timeout';

/** Storage that hangs must not keep a table from starting. */
const TIMEOUT_MS = 2000;
const LOOK_BACK = 30;

interface PastTables {
  /** Who has played lately, the most recent first. */
  recent: Person[];
  /** The table to follow on from, as it would play again. */
  last: Setup | null;
}

async function load(gameId: string | null): Promise<PastTables> {
  const [{ games }] = await Promise.all([recentGames(LOOK_BACK), savedRuleSets()]);
  const people = await register.loadFor(games);
  const played = games.flatMap(playersIn).map((player) => personOf(people, player));
  const recent = played.filter(
    ({ name }, index) => played.findIndex((each) => nameKey(each.name) === nameKey(name)) === index,
  );
  const id = gameId ?? games.at(0)?.id;
  const opened = id ? await openGame(id) : null;
  return { recent, last: opened?.ok ? currentRematchOf(opened.value.game) : null };
}

/** Who has played here, and the table of this game, or of the latest. */
export function pastTables(gameId: string | null): Promise<PastTables> {
  return withTimeout(TIMEOUT_MS, load(gameId)).catch(() => ({ recent: [], last: null }));
}
