<script lang="ts">
  import type { Career } from '$lib/reports/statistics';
  import { counted, figure } from '$lib/rules/text';
  import { address } from '../common/addresses';

  const { career }: { career: Career } = $props();
  const { player, games, wins, byRules, rivals } = $derived(career);
</script>

<li class="card">
  <div class="row">
    <h2 class="grow"><bdi>{player.name}</bdi></h2>
    <a class="button" href={address('/history', { player: player.name })}>
      {games > 0 ? `${counted(wins, 'win')} in ${counted(games, 'game')}` : 'No finished games'}
    </a>
  </div>
  {#each byRules as [id, { rulesName, turns, banked, best, farkles, hotDice }] (id)}
    <section>
      <h3>{rulesName} <span class="muted">{counted(turns, 'turn')}</span></h3>
      <dl>
        <div>
          <dt>Average turn</dt>
          <dd>{figure(banked / turns)}</dd>
        </div>
        <div>
          <dt>Best turn</dt>
          <dd>{figure(best)}</dd>
        </div>
        <div>
          <dt>Farkle rate</dt>
          <dd>{figure((100 * farkles) / turns)}%</dd>
        </div>
        <div>
          <dt>Hot dice</dt>
          <dd>{figure(hotDice)}</dd>
        </div>
      </dl>
    </section>
  {/each}
  {#if rivals.size > 0}
    <table class="figures">
      <thead>
        <tr>
          <th scope="col">Head to head</th><th scope="col">Ahead</th><th scope="col">Behind</th><th
            scope="col"
          >
            Level
          </th>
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
</li>

<style>
  h2 {
    flex-basis: 6rem;
  }

  h3 .muted,
  tbody th {
    font-weight: 400;
    overflow-wrap: anywhere;
  }

  dl {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0.25rem;
  }

  dt {
    color: var(--muted);
    font-size: 0.72rem;
  }

  dd {
    font-size: 1.25rem;
    font-weight: 700;
  }
</style>
