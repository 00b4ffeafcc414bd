<script lang="ts">
  import type { BoardRow } from '$lib/events/board';
  import t from '$messages/event';
  import { tableName } from './event-text';

  const { rows }: { rows: BoardRow[] } = $props();
</script>

<ol aria-label={t.seating}>
  {#each rows as { id, name, table } (id)}
    <li><bdi class="grow clip">{name}</bdi> <b>{tableName(table ?? 0)}</b></li>
  {/each}
</ol>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 0.5em;
    height: var(--event-row, 2.1em);
    border-top: 1px solid var(--line);
    break-inside: avoid;
  }

  b {
    color: var(--accent);
    white-space: nowrap;
  }
</style>
