<script lang="ts">
  import Users from '@lucide/svelte/icons/users';
  import ListRow from '$lib/ui/kit/controls/ListRow.svelte';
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
    const winners = state.isOver ? podiumOf(board).at(0) : undefined;
    return winners ? winnersText(winners.map(({ name }) => name)) : progressText(board);
  }
</script>

{#if shown.length > 0}
  <ul class="list" aria-label={t.list}>
    {#each shown as { id, opened } (id)}
      <li>
        {#if opened.ok}
          {const { state } = $derived(opened.value)}
          {const detail = $derived(
            dotted([
              outcomeOf(state),
              t.people({ count: state.people.size }),
              dateText(state.createdAt),
            ]),
          )}
          <ListRow
            icon={Users}
            title={eventName(state.settings)}
            {detail}
            aria-label={dotted([t.open, eventName(state.settings), detail])}
            href={address('/event', { id })}
            class="lead"
          />
        {:else}
          <p class="item problem">{t.unopened[opened.refusal]}</p>
        {/if}
      </li>
    {/each}
  </ul>
{/if}
