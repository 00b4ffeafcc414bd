<script lang="ts">
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import type { Listing } from '$lib/formats/schema/stored-schema';
  import t from '$messages/history';
  import Confirm from '$lib/ui/kit/controls/Confirm.svelte';
  import Fold from '$lib/ui/kit/controls/Fold.svelte';
  import GameList from './GameList.svelte';

  const {
    games,
    onmove,
    onerase,
  }: { games: Listing[]; onmove: (game: Listing) => void; onerase: () => void } = $props();
  let isAsking = $state(false);

  function erase(): void {
    isAsking = false;
    onerase();
  }
</script>

<Fold icon={Trash2} title={t.bin}>
  <GameList {games} {onmove} />
  <button class="button problem" onclick={() => (isAsking = true)}>{t.erase.ask}</button>
</Fold>
{#if isAsking}
  <Confirm
    title={t.erase.ask}
    yes={t.erase.confirm}
    onyes={erase}
    onclose={() => (isAsking = false)}
  >
    <p>{t.erase.warning({ count: games.length })}</p>
  </Confirm>
{/if}
