<script lang="ts">
  import type { Career } from '$lib/reports/people/statistics';
  import { soloScoreText } from '$lib/words/game';
  import { distinctLabels } from '$lib/words/rules';
  import t from '$messages/players';

  const { careers }: { careers: Career[] } = $props();
  const bests = $derived(
    careers.flatMap(({ player, alone }) =>
      [...alone].map(([rulesId, { best }]) => ({ player, rulesId, best })),
    ),
  );
  const labels = $derived(distinctLabels(careers.flatMap(({ alone }) => [...alone])));
</script>

{#if bests.length > 0}
  <section class="card">
    <h2>{t.alone}</h2>
    <table class="figures">
      <thead>
        <tr>
          {#each [t.column.name, t.personalBest] as heading (heading)}<th scope="col">
              {heading}
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each bests as entry (entry)}
          <tr>
            <th scope="row">
              <bdi>{entry.player.name}</bdi> <span class="muted">{labels.get(entry.rulesId)}</span>
            </th>
            <td><b>{soloScoreText(entry.best)}</b></td>
          </tr>
        {/each}
      </tbody>
    </table>
  </section>
{/if}

<style>
  th {
    overflow-wrap: anywhere;
  }

  .muted {
    display: block;
    font-weight: 400;
  }
</style>
