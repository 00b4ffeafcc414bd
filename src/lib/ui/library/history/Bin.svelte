<script lang="ts">
  import type { Listing } from '$lib/formats/schema/stored-schema';
  import t from '$messages/history';
  import Confirm from '$lib/ui/kit/controls/Confirm.svelte';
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

<details>
  <summary>{t.bin}</summary>
  <div class="stack">
    <GameList {games} {onmove} />
    <button class="button" onclick={() => (isAsking = true)}>{t.erase.ask}</button>
  </div>
</details>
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
