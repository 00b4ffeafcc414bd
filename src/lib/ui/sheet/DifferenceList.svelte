<script lang="ts">
  import { draftOf } from '$lib/game/entering';
  import type { Game } from '$lib/game/record/record';
  import { replay } from '$lib/game/replay/replay';
  import { differences } from '$lib/reports/differences';
  import { counted } from '$lib/rules/text';

  const SHOWN = 40;

  const { before, after }: { before: Game; after: Game } = $props();
  const all = $derived(differences(replay(before), replay(after)));
</script>

{#if all.length > 0}
  <table class="figures">
    <thead>
      <tr>
        <th scope="col">What changes</th><th scope="col">Before</th><th scope="col">After</th>
      </tr>
    </thead>
    <tbody>
      {#each all.slice(0, SHOWN) as difference, index (index)}
        <tr>
          <th scope="row">{difference.subject}</th><td>{difference.before}</td><td>
            <b>{difference.after}</b>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if all.length > SHOWN}<p class="muted">
      And {counted(all.length - SHOWN, 'more change')}.
    </p>{/if}
{:else}
  <p>No score changes. The record will show it all the same.</p>
{/if}

{#if draftOf(before) && !draftOf(after)}<p class="problem">
    This ends the turn in progress, whose dice will not count.
  </p>{/if}

<style>
  table {
    table-layout: fixed;
    font-size: min(0.9rem, 6vw);
  }

  tbody th {
    font-weight: 400;
  }
</style>
