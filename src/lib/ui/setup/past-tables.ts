import { nameKey } from '$lib/game/names';
import { rematchOf, type Setup } from '$lib/game/new-game';
import { playersIn } from '$lib/reports/people/enrolment';
import { asTheyAreNow, personOf, type Person } from '$lib/reports/people/people';
import { recentGames } from '$lib/storage/library/listings';
import { register } from '$lib/storage/library/people.svelte';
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
  const { games } = await recentGames(LOOK_BACK);
  const people = await register.loadFor(games);
  const played = games.flatMap(playersIn).map((player) => personOf(people, player));
  const recent = played.filter(
    ({ name }, index) => played.findIndex((each) => nameKey(each.name) === nameKey(name)) === index,
  );
  const id = gameId ?? games.at(0)?.id;
  const opened = id ? await openGame(id) : null;
  return { recent, last: opened?.ok ? asTheyAreNow(people, rematchOf(opened.value.game)) : null };
}

/** Who has played here, and the table of this game, or of the latest. */
export function pastTables(gameId: string | null): Promise<PastTables> {
  return withTimeout(TIMEOUT_MS, load(gameId)).catch(() => ({ recent: [], last: null }));
}
