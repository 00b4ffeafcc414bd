<script lang="ts">
  import { page } from '$app/state';
  import { unpackGame } from '$lib/formats/links/game-link';
  import { currentTurn } from '$lib/game/draft';
  import type { Game } from '$lib/game/record/record';
  import { replay } from '$lib/game/replay/replay';
  import { conditionsOf } from '$lib/game/replay/state';
  import { viewOf } from '$lib/game/turn/view';
  import { renamesIn } from '$lib/reports/people/game-renames';
  import type { Participants } from '$lib/reports/people/matching';
  import type { People } from '$lib/reports/people/people';
  import { standingsOf } from '$lib/reports/standings';
  import { withBriefWait } from '$lib/storage/database/read-timeout';
  import { allGames } from '$lib/storage/library/listings';
  import { register } from '$lib/storage/library/people.svelte';
  import { linkRefusalText } from '$lib/words/transfer';
  import t from '$messages/share';
  import GameRecord from '$lib/ui/game/sheet/GameRecord.svelte';
  import DeadEnd from '$lib/ui/kit/page/DeadEnd.svelte';
  import Page from '$lib/ui/kit/page/Page.svelte';
  import Standings from '$lib/ui/game/standings/Standings.svelte';
  import WatchedTurn from '$lib/ui/game/pad/WatchedTurn.svelte';
  import { colourOf } from '$lib/ui/kit/controls/colours';
  import SaveShared from './SaveShared.svelte';

  // The router does not follow Back between two addresses that differ only after the #.
  let fragment = $derived(page.url.hash);
  const follow = (): string => (fragment = location.hash);

  /** Storage that hangs must not keep the game from being played. Nobody is then taken for ours. */
  async function readOurs(game: Game): Promise<{ people: People; games: Participants[] }> {
    const people = await withBriefWait(register.load()).catch(() => new Map());
    // Who has met whom matters only to a rename, and a long history is slow to read.
    const needsGames = renamesIn(game).some(({ id }) => people.has(id));
    return { people, games: needsGames ? (await allGames()).games : [] };
  }
</script>

<svelte:window onhashchange={follow} onpopstate={follow} />

{#await unpackGame(fragment) then unpacked}
  {#if unpacked.ok}
    {const game = $derived(unpacked.value)}
    {const state = $derived(replay(game))}
    <Page title={t.shared} wide={state.players.length > 5}>
      <section class="felt tabletop card no-print" aria-label={t.shared}>
        <div style:height="{Math.min(state.players.length, 6) * 3.2}rem">
          <Standings {state} standings={standingsOf(state)} />
        </div>
        {#if state.up && game.draft}<WatchedTurn
            name={state.up.next.name}
            colour={colourOf(state, state.up)}
            view={viewOf(conditionsOf(state), currentTurn(game))}
          />{/if}
        <p>{t.readOnly}</p>
        {#key game}
          {#await readOurs(game) then ours}<SaveShared {game} {...ours} />{/await}
        {/key}
      </section>
      <GameRecord {game} />
    </Page>
  {:else}
    <DeadEnd title={t.shared} heading={t.doesNotOpen} text={linkRefusalText(unpacked.refusal)} />
  {/if}
{/await}
