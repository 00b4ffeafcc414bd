<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Fold from '$lib/ui/kit/controls/Fold.svelte';
  import { entrantName, type EventState } from '../../state';
  import { figure } from '$lib/words/figures';
  import { dotted } from '$lib/words/locale';
  import { clockText } from '$lib/words/times';
  import t from '$messages/organizer';
  import { gameName, tableName } from '../event-text';

  const { state }: { state: EventState } = $props();
</script>

{#if state.corrections.length > 0}
  <Fold icon={Pencil} title={t.corrections({ count: state.corrections.length })}>
    <ol class="stack">
      {#each state.corrections.toReversed() as { at, game, table, person, before, after }, index (index)}
        <li>
          {t.corrected({
            name: entrantName(state, person),
            before,
            after: after === null ? '–' : figure(after),
          })}
          <p class="muted">
            {dotted([
              gameName(
                state.games.at(game - 1) ?? { number: game, isFinal: game > state.settings.games },
              ),
              tableName(table),
              clockText(at),
            ])}
          </p>
        </li>
      {/each}
    </ol>
  </Fold>
{/if}
