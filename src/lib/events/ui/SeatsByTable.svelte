<script lang="ts">
  import { tablesOn, type Board } from '../board';
  import t from '$messages/event';
  import { tableName } from './event-text';

  const { board }: { board: Board } = $props();
</script>

<ol aria-label={t.seating}>
  {#each tablesOn(board) as { table, seats } (table)}
    <li>
      <h3>{tableName(table)}</h3>
      {#each seats as { id, name } (id)}<bdi>{name}</bdi>{/each}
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
    padding-left: 0.7em;
    text-align: left;
    /* A name that takes two lines must not read as two people. */
    text-indent: -0.7em;
    overflow-wrap: anywhere;
  }
</style>
