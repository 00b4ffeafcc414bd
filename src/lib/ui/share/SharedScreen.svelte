<script lang="ts">
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { unpackGame } from '$lib/formats/game-link';
  import { newId } from '$lib/game/new-game';
  import type { Game } from '$lib/game/record/record';
  import { replay } from '$lib/game/replay/replay';
  import { standingsOf } from '$lib/reports/standings';
  import { importBackup } from '$lib/storage/library/import';
  import { addGame } from '$lib/storage/play/open-games';
  import { gameAddress } from '../common/addresses';
  import Standings from '../play/Standings.svelte';
  import GameRecord from '../sheet/GameRecord.svelte';
  import DeadEnd from '../shell/DeadEnd.svelte';
  import Page from '../shell/Page.svelte';

  async function save(game: Game): Promise<void> {
    const report = await importBackup({ games: [game], ruleSets: [], damaged: [] }).catch(
      () => null,
    );
    // Without storage, play goes on in memory, under a new id that can displace no game here.
    const id = report?.games[0].id ?? newId();
    if (!report) addGame({ ...game, id });
    await goto(gameAddress(id));
  }
</script>

{#await unpackGame(page.url.hash) then unpacked}
  {#if unpacked.ok}
    {const game = $derived(unpacked.value)}
    {const state = $derived(replay(game))}
    <Page title="Shared game" wide={state.players.length > 5}>
      <section class="felt card no-print" aria-label="Shared game">
        <Standings standings={standingsOf(state)} up={state.up?.id} />
        <p>This is a read-only copy from a link.</p>
        <button class="button large primary" onclick={() => save(game)}>
          {state.up ? 'Save and continue' : 'Save to my games'}
        </button>
      </section>
      <GameRecord {game} />
    </Page>
  {:else}
    <DeadEnd title="Shared game" heading="This link does not open" text={unpacked.refusal} />
  {/if}
{/await}
