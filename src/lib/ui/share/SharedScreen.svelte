<script lang="ts">
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { unpackGame } from '$lib/formats/links/game-link';
  import { newId } from '$lib/game/new-game';
  import type { Game } from '$lib/game/record/record';
  import { replay } from '$lib/game/replay/replay';
  import { standingsOf } from '$lib/reports/standings';
  import { importBackup } from '$lib/storage/library/import';
  import { addGame } from '$lib/storage/play/open-games';
  import { linkRefusalText } from '$lib/words/transfer';
  import t from '$messages/share';
  import { gameAddress } from '../common/addresses';
  import Race from '../race/Race.svelte';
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
    <Page title={t.shared} wide={state.players.length > 5}>
      <section class="felt card no-print" aria-label={t.shared}>
        <div style:height="{Math.min(state.players.length, 6) * 3.2}rem">
          <Race {state} standings={standingsOf(state)} />
        </div>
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
