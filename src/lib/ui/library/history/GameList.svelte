<script lang="ts" module>
  export const PAGE = 12;
</script>

<script lang="ts">
  import type { Listing } from '$lib/formats/schema/stored-schema';
  import t from '$messages/history';
  import HistoryItem from './HistoryItem.svelte';

  interface Props {
    games: Listing[];
    /** How many of them are shown so far. */
    count?: number;
    undoable?: string;
    copies?: Map<string, Listing[]>;
    onmove: (game: Listing) => void;
    oncompare?: (game: Listing) => void;
  }

  let { games, count = $bindable(PAGE), undoable, copies, onmove, oncompare }: Props = $props();
</script>

<ul class="columns">
  {#each games.slice(0, count) as game (game.id)}<HistoryItem
      {game}
      undoable={game.id === undoable}
      copies={copies?.get(game.id)?.length}
      onmove={() => onmove(game)}
      oncompare={() => oncompare?.(game)}
    />{/each}
</ul>
{#if games.length > count}
  <button class="button" onclick={() => (count += PAGE * 4)}>
    {t.showMore({ count: games.length })}
  </button>
{/if}

<style>
  ul {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 20rem), 1fr));
    align-items: stretch;
  }
</style>
