import { nameKey } from '$lib/game/names';
import type { Setup } from '$lib/game/new-game';
import { playersIn } from '$lib/reports/people/matching';
import { personOf, type Person } from '$lib/reports/people/people';
import { withBriefWait } from '$lib/storage/database/read-timeout';
import { recentGames } from '$lib/storage/library/listings';
import { register } from '$lib/storage/library/people.svelte';
import { currentRematchOf } from '$lib/storage/library/rematch';
import { savedRuleSets } from '$lib/storage/library/rule-sets';
import { openGame } from '$lib/storage/play/open-games';

const LOOK_BACK = 30;

const orNull = <Value>(read: Promise<Value>): Promise<Value | null> => read.catch(() => null);

/** Who has played here, and the table to follow on from, as far as storage has told. */
export class PastTables {
  /** Who has played lately, the most recent first. */
  recent = $state.raw<Person[]>([]);
  /** A read that is `slow` still goes on. After one that `failed`, the last rules are not known. */
  status = $state<'reading' | 'slow' | 'read' | 'failed'>('reading');
  readonly #gameId: string | null;
  readonly #follow: (last: Setup) => void;

  /** `follow` is given the table of this game, or of the latest, as it would play again. */
  constructor(gameId: string | null, follow: (last: Setup) => void) {
    this.#gameId = gameId;
    this.#follow = follow;
  }

  get isPending(): boolean {
    return this.status === 'reading' || this.status === 'slow';
  }

  /** Settles when storage has answered or proved slow, since one that hangs must not hold up a game. */
  async load(): Promise<void> {
    const reading = this.#read().then(
      (isWhole) => (this.status = isWhole ? 'read' : 'failed'),
      () => (this.status = 'failed'),
    );
    await orNull(withBriefWait(reading));
    if (this.status === 'reading') this.status = 'slow';
  }

  async #read(): Promise<boolean> {
    const [{ games, isWhole }, sets] = await Promise.all([
      recentGames(LOOK_BACK),
      orNull(savedRuleSets()),
    ]);
    const people = (isWhole && (await orNull(register.loadFor(games)))) || register.people;
    const played = games.flatMap(playersIn).map((player) => personOf(people, player));
    const keys = played.map(({ name }) => nameKey(name));
    this.recent = played.filter((_, index) => keys.indexOf(keys[index]) === index);
    const id = this.#gameId ?? games.at(0)?.id;
    const opened = id ? await openGame(id) : null;
    if (opened?.ok) this.#follow(currentRematchOf(opened.value.game));
    return isWhole && sets !== null && opened?.ok !== false;
  }
}
