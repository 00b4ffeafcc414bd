<script lang="ts">
  import { careersOf } from '$lib/reports/statistics';
  import { allGames, isPlayable } from '$lib/storage/library/listings';
  import { address } from '../common/addresses';
  import Empty from '../shell/Empty.svelte';
  import Page from '../shell/Page.svelte';
  import CareerCard from './CareerCard.svelte';

  const loading = allGames().then((games) => careersOf(games.filter(isPlayable)));
</script>

<Page title="Players" wide>
  {#await loading}
    <p class="muted" role="status">Adding up the games…</p>
  {:then careers}
    {#if careers.length > 0}
      <ul class="columns">
        {#each careers as career (career.player.id)}<CareerCard {career} />{/each}
      </ul>
      <p class="muted">
        Wins and head to head count finished games. A farkle is a turn of 0, and penalties are left
        out of the average. Hot dice are known only where faces were entered.
      </p>
    {:else}
      <Empty
        heading="No players yet"
        text="After a game, this page shows who wins most, who farkles most and who had the best turn."
      >
        <a class="button primary" href={address('/new')}>New game</a>
      </Empty>
    {/if}
  {/await}
</Page>
