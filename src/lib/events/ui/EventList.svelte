<script lang="ts">
  import { boardOf, podiumOf } from '../board';
  import type { EventState } from '../state';
  import { allEvents } from '../store/open-event.svelte';
  import { winnersText } from '$lib/words/game';
  import { dotted } from '$lib/words/locale';
  import { dateText } from '$lib/words/times';
  import t from '$messages/event';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import { Stored } from '$lib/ui/kit/page/stored.svelte';
  import { eventName, progressText } from './event-text';

  const { onlyUnfinished = false }: { onlyUnfinished?: boolean } = $props();
  // History itself says so when storage fails.
  const events = new Stored(() => allEvents().catch(() => []));
  const shown = $derived(
    (events.value ?? []).filter(
      ({ opened }) => !onlyUnfinished || (opened.ok && !opened.value.state.isOver),
    ),
  );

  function outcomeOf(state: EventState): string {
    const board = boardOf(state);
    const [winners] = podiumOf(board);
    return state.isOver ? winnersText(winners.map(({ name }) => name)) : progressText(board);
  }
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
