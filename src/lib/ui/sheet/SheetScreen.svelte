<script lang="ts">
  import { page } from '$app/state';
  import { LiveGame } from '$lib/storage/play/live-game.svelte';
  import { address } from '../common/addresses';
  import Page from '../shell/Page.svelte';
  import GameRecord from './GameRecord.svelte';
  import RulingDialog from './RulingDialog.svelte';

  const { live }: { live: LiveGame } = $props();
  const { id } = $derived(live.game);
  const opened = $derived(Number(page.url.searchParams.get('line') ?? NaN));
  let ruling = $state(false);
</script>

<Page title="Scoresheet" gameId={id} wide={live.game.players.length > 5}>
  <div class="row no-print">
    <button class="button" onclick={() => (ruling = true)}>Table ruling</button>
    <a class="button" href={address('/share', { id })}>Share</a>
    <button class="button" onclick={() => print()}>Print</button>
  </div>
  <GameRecord game={live.game} {live} {opened} />
  {#if ruling}<RulingDialog {live} onclose={() => (ruling = false)} />{/if}
</Page>
