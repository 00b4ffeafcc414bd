<script lang="ts">
  import { onMount } from 'svelte';
  import { boardOf, podiumOf } from '$lib/events/board';
  import type { EventState } from '$lib/events/state';
  import { allEvents } from '$lib/events/store/open-event.svelte';
  import { watchWrites } from '$lib/storage/other-tabs';
  import { winnersText } from '$lib/words/game';
  import { dotted } from '$lib/words/locale';
  import { dateText } from '$lib/words/times';
  import t from '$messages/event';
  import { address } from '../common/addresses';
  import { eventName, progressText } from './event-text';

  const { onlyUnfinished = false }: { onlyUnfinished?: boolean } = $props();
  let events = $state.raw<Awaited<ReturnType<typeof allEvents>>>([]);
  const shown = $derived(
    events.filter(({ opened }) => !onlyUnfinished || (opened.ok && !opened.value.state.isOver)),
  );

  async function load(): Promise<void> {
    events = await allEvents().catch(() => []);
  }

  function outcomeOf(state: EventState): string {
    const board = boardOf(state);
    const [winners] = podiumOf(board);
    return state.isOver ? winnersText(winners.map(({ name }) => name)) : progressText(board);
  }

  onMount(() => {
    void load();
    return watchWrites(load);
  });
</script>

{#if shown.length > 0}
  <ul class="columns" aria-label={t.list}>
    {#each shown as { id, opened } (id)}
      <li class="card">
        {#if opened.ok}
          {const { state } = $derived(opened.value)}
          <div class="grow">
            <h2><bdi>{eventName(state.settings)}</bdi></h2>
            <p class="muted">
              {dotted([
                outcomeOf(state),
                t.people({ count: state.people.size }),
                dateText(state.createdAt),
              ])}
            </p>
          </div>
          <a class={['button', { primary: !state.isOver }]} href={address('/event', { id })}>
            {t.open}
          </a>
        {:else}
          <p class="problem">{t.unopened[opened.refusal]}</p>
        {/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
  }

  .grow {
    flex-basis: 10rem;
  }
</style>
