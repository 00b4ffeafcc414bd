<script lang="ts">
  import type { PlayerReview } from '$lib/advice/review/review';
  import { counted, figure, signed } from '$lib/rules/text';

  const { reviews }: { reviews: PlayerReview[] } = $props();
</script>

<table class="figures">
  <thead>
    <tr>
      <th scope="col">Player</th><th scope="col">Expected</th><th scope="col">Luck</th><th
        scope="col"
      >
        Given up
      </th>
    </tr>
  </thead>
  <tbody>
    {#each reviews as { player, turns, weighed, sums } (player.id)}
      <tr>
        <th scope="row">
          <bdi>{player.name}</bdi>
          <small class="muted">{weighed.length} of {counted(turns, 'turn')}</small>
        </th>
        {#if sums}
          <td>{figure(sums.expectation)}</td>
          <td><b class={sums.luck < 0 ? 'problem' : 'lucky'}>{signed(sums.luck)}</b></td>
          <td><b>{figure(sums.choices)}</b></td>
        {:else}
          <td colspan="3" class="muted">Too few turns with every face entered</td>
        {/if}
      </tr>
    {/each}
  </tbody>
</table>
<p class="muted">
  <b>Expected</b> is what the best play averages. <b>Luck</b> is what the dice gave or took.
  <b>Given up</b> is what keeps and bank-or-roll choices cost on average. Final-round turns, voided turns
  and turns with faces missing are left out.
</p>

<style>
  tbody th {
    overflow-wrap: anywhere;
  }

  small {
    display: block;
    font-size: 0.8rem;
    font-weight: 400;
  }

  .lucky {
    color: var(--accent);
  }

  /* With large text on a phone, each name gets a line above its figures. */
  @media (max-width: 18em) {
    tr {
      display: grid;
      grid-template-columns: repeat(3, minmax(0, 1fr));
      font-size: 0.9em;
    }

    th:first-child,
    td[colspan] {
      grid-column: 1 / -1;
    }

    tbody td {
      border: 0;
    }
  }
</style>
