<script lang="ts">
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { unpackGame } from '$lib/formats/links/game-link';
  import { currentTurn } from '$lib/game/draft';
  import type { Game } from '$lib/game/record/record';
  import { replay } from '$lib/game/replay/replay';
  import { conditionsOf } from '$lib/game/replay/state';
  import { viewOf } from '$lib/game/turn/view';
  import { standingsOf } from '$lib/reports/standings';
  import { importBackup } from '$lib/storage/library/import';
  import { addGame } from '$lib/storage/play/open-games';
  import { newId } from '$lib/util/id';
  import { linkRefusalText } from '$lib/words/transfer';
  import t from '$messages/share';
  import { gameAddress } from '../common/addresses';
  import GameRecord from '../sheet/GameRecord.svelte';
  import DeadEnd from '../shell/DeadEnd.svelte';
  import Page from '../shell/Page.svelte';
  import Standings from '../standings/Standings.svelte';
  import TurnSoFar from '../standings/TurnSoFar.svelte';

  // The router does not follow Back between two addresses that differ only after the #.
  let fragment = $derived(page.url.hash);
  const follow = (): string => (fragment = location.hash);

  async function save(game: Game): Promise<void> {
    const report = await importBackup({ games: [game] }).catch(() => null);
    // Without storage, play goes on in memory, under a new id that can displace no game here.
    const id = report?.games[0].id ?? newId();
    if (!report) addGame({ ...game, id });
    await goto(gameAddress(id));
  }
</script>

<svelte:window onhashchange={follow} onpopstate={follow} />

{#await unpackGame(fragment) then unpacked}
  {#if unpacked.ok}
    {const game = $derived(unpacked.value)}
    {const state = $derived(replay(game))}
    <Page title={t.shared} wide={state.players.length > 5}>
      <section class="felt card no-print" aria-label={t.shared}>
        <div style:height="{Math.min(state.players.length, 6) * 3.2}rem">
          <Standings {state} standings={standingsOf(state)} />
        </div>
        {#if state.up && game.draft}<TurnSoFar
            name={state.up.name}
            view={viewOf(conditionsOf(state), currentTurn(game))}
          />{/if}
        <p>{t.readOnly}</p>
        <button class="button large primary" onclick={() => save(game)}>
          {state.up ? t.saveAndContinue : t.save}
        </button>
      </section>
      <GameRecord {game} />
    </Page>
  {:else}
    <DeadEnd title={t.shared} heading={t.doesNotOpen} text={linkRefusalText(unpacked.refusal)} />
  {/if}
{/await}
