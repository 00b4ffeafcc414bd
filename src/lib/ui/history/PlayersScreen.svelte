<script lang="ts">
  import t from '$messages/players';
  import { careersOf } from '$lib/reports/statistics';
  import { allGames, isPlayable } from '$lib/storage/library/listings';
  import { address } from '../common/addresses';
  import Empty from '../shell/Empty.svelte';
  import Page from '../shell/Page.svelte';
  import CareerCard from './CareerCard.svelte';

  const loading = allGames().then((games) => careersOf(games.filter(isPlayable)));
</script>

<Page title={t.title} wide>
  {#await loading}
    <p class="muted" role="status">{t.adding}</p>
  {:then careers}
    {#if careers.length > 0}
      <ul class="columns">
        {#each careers as career (career.player.id)}<CareerCard {career} />{/each}
      </ul>
      <p class="muted">
        {t.method}
      </p>
    {:else}
      <Empty {...t.empty}>
        <a class="button primary" href={address('/new')}>{t.newGame}</a>
      </Empty>
    {/if}
  {/await}
</Page>
