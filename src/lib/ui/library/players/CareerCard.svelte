<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { Career } from '$lib/reports/people/statistics';
  import { figure } from '$lib/words/figures';
  import { soloScoreText } from '$lib/words/game';
  import { percentages } from '$lib/words/locale';
  import { distinctLabels } from '$lib/words/rules';
  import t from '$messages/players';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import ListRow from '$lib/ui/kit/controls/ListRow.svelte';

  const { career }: { career: Career } = $props();
  const { player, games, wins, byRules, alone, rivals } = $derived(career);
  const labels = $derived(distinctLabels([...alone, ...byRules]));
</script>

<section class="card">
  <div>
    <h2><bdi>{player.name}</bdi></h2>
    <ListRow
      icon={Trophy}
      title={t.record({ wins, games })}
      href={address('/history', { player: player.name, person: player.id })}
    />
  </div>
  {#each byRules as [id, { turns, banked, best, farkles, hotDice }] (id)}
    <section>
      <h3>{labels.get(id)} <span class="muted">{t.turns({ turns })}</span></h3>
      <dl>
        <div>
          <dt>{t.column.average}</dt>
          <dd>{figure(banked / turns)}</dd>
        </div>
        <div>
          <dt>{t.column.best}</dt>
          <dd>{figure(best)}</dd>
        </div>
        <div>
          <dt>{t.column.farkleRate}</dt>
          <dd>{percentages().format(farkles / turns)}</dd>
        </div>
        <div>
          <dt>{t.column.hotDice}</dt>
          <dd>{figure(hotDice)}</dd>
        </div>
      </dl>
    </section>
  {/each}
  {#if alone.size > 0}
    <table class="figures">
      <thead>
        <tr>
          {#each [t.alone, t.column.games, t.personalBest] as heading (heading)}<th scope="col">
              {heading}
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each alone as [id, { games, best }] (id)}
          <tr>
            <th scope="row">{labels.get(id)}</th><td>{figure(games)}</td><td>
              <b>{soloScoreText(best)}</b>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
  {#if rivals.size > 0}
    <table class="figures">
      <thead>
        <tr>
          {#each [t.headToHead, t.ahead, t.behind, t.level] as heading (heading)}<th scope="col">
              {heading}
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rivals as [id, { rival, ahead, behind, level }] (id)}
          <tr>
            <th scope="row"><bdi>{rival.name}</bdi></th><td>{ahead}</td><td>{behind}</td><td>
              {level}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</section>

<style>
  h3 .muted,
  tbody th {
    font-weight: 500;
    overflow-wrap: anywhere;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
    margin-top: var(--space-1);
  }

  dt {
    color: var(--muted);
    font-size: var(--text-small);
  }

  dd {
    font-size: var(--text-title);
    font-weight: 700;
  }
</style>
