<script lang="ts">
  import type { Preview } from '$lib/reports/changes/preview';
  import { factText, subjectText } from '$lib/words/record';
  import t from '$messages/sheet';

  const SHOWN = 40;

  const { preview }: { preview: Preview } = $props();
  const all = $derived(preview.differences);
</script>

{#if all.length > 0}
  <table class="figures">
    <thead>
      <tr>
        {#each [t.whatChanges, t.before, t.after] as heading (heading)}<th scope="col">
            {heading}
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each all.slice(0, SHOWN) as difference, index (index)}
        <tr>
          <th scope="row">{subjectText(difference.subject)}</th><td>
            {factText(difference.before)}
          </td><td>
            <b>{factText(difference.after)}</b>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if all.length > SHOWN}<p class="muted">
      {t.moreChanges({ count: all.length - SHOWN })}
    </p>{/if}
{:else}
  <p>{t.noChanges}</p>
{/if}
{#if preview.dropsTurn}<p class="problem">
    {t.dropsTurn}
  </p>{/if}
{#if preview.handsOver}<p class="problem">{t.handsOver(preview.handsOver)}</p>{/if}

<style>
  table {
    table-layout: fixed;
  }

  tbody th {
    font-weight: 400;
  }
</style>
