<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { sidesIn, type Summary } from '$lib/reports/summary';
  import { figure } from '$lib/words/figures';

  const { game }: { game: Summary } = $props();
</script>

<ul class="row">
  {#each sidesIn(game) as { side, name, total, won } (side)}
    <li class={{ won }}>
      {#if won}<Trophy />{/if}
      <bdi class="clip">{name}</bdi>
      <b>{figure(total)}</b>
    </li>
  {/each}
</ul>

<style>
  ul {
    gap: 0.1rem 1rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    max-width: 100%;
  }

  .won {
    color: var(--accent);
  }
</style>
