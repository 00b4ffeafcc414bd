<script lang="ts">
  import type { BoardRow } from '../board';
  import { figure } from '$lib/words/figures';
  import t from '$messages/event';
  import { tableName } from './event-text';
  import PersonRow from './PersonRow.svelte';

  /** Under a heading that says what they are, the tables need only their numbers. */
  const { rows, isBrief = false }: { rows: BoardRow[]; isBrief?: boolean } = $props();
</script>

<ol aria-label={t.seating}>
  {#each rows as { id, name, table } (id)}
    <PersonRow>
      <bdi class="grow">{name}</bdi>
      <b>{isBrief ? figure((table ?? 0) + 1) : tableName(table ?? 0)}</b>
    </PersonRow>
  {/each}
</ol>

<style>
  b {
    color: var(--accent);
    white-space: nowrap;
  }
</style>
