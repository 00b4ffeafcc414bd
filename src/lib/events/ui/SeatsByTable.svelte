<script lang="ts">
  import type { BoardRow } from '../board';
  import t from '$messages/event';
  import { tableName } from './event-text';

  const { tables }: { tables: BoardRow[][] } = $props();
</script>

<ol aria-label={t.seating}>
  {#each tables as seats, table (table)}
    <li>
      <h3>{tableName(table)}</h3>
      {#each seats as { id, name } (id)}<bdi class="clip">{name}</bdi>{/each}
    </li>
  {/each}
</ol>

<style>
  li {
    padding-block: 0.3em 0.5em;
    border-top: 1px solid var(--line);
    line-height: 1.25;
    break-inside: avoid;
  }

  h3 {
    color: var(--accent);
    font-size: 1em;
  }

  bdi {
    display: block;
    text-align: left;
  }
</style>
