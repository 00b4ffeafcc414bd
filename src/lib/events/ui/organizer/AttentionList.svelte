<script lang="ts">
  import { excerpt } from '$lib/game/names';
  import { dotted } from '$lib/words/locale';
  import t from '$messages/organizer';
  import type { Concern } from '../../attention';
  import { lineKey } from '../../disputes';
  import { entrantName, type EventGame, type Table } from '../../state';
  import { gameName, tableName } from '../event-text';
  import { getHostedEvent } from '../hosted-event.svelte';
  import ConcernItem from './ConcernItem.svelte';
  import type { QuestionedTotal } from './typed-totals.svelte';

  interface Props {
    concerns: Concern[];
    questioned: QuestionedTotal[];
    /** Brings a table's fields into view. */
    onshow: (table: Table) => void;
  }

  const { concerns, questioned, onshow }: Props = $props();
  const { event } = getHostedEvent();

  function where({ game, table }: { game: EventGame; table?: Table }): string {
    return dotted([gameName(game), table && !game.isFinal && tableName(table.table)]);
  }

  /** So that a choice which is half made stays with its own concern while others come and go. */
  function keyOf(concern: Concern): string {
    const phone = 'report' in concern ? [concern.table.table, concern.report.phone] : [];
    return [
      concern.code,
      concern.game.draw,
      ...phone,
      'line' in concern && lineKey(concern.line),
    ].join();
  }
</script>

<ul class="list" aria-label={t.attention.title}>
  {#each concerns as concern (keyOf(concern))}
    <li><b>{where(concern)}</b><ConcernItem {concern} {onshow} /></li>
  {/each}
  {#each questioned as total (total.draw + total.person)}
    <li>
      <b>{where(total)}</b>
      <p>
        {t.attention.questioned({
          name: entrantName(event.state, total.person),
          text: excerpt(total.text),
        })}
      </p>
      <div>
        <button class="button" data-once onclick={() => onshow(total.table)}>
          {t.attention.check}
        </button>
      </div>
    </li>
  {/each}
</ul>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding-block: var(--space-3);
    font-size: var(--text-label);
    overflow-wrap: anywhere;
  }

  b {
    margin-bottom: calc(-1 * var(--space-1));
  }
</style>
