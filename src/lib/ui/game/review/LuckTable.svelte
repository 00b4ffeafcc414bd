<script lang="ts">
  import type { PlayerCoaching } from '$lib/advice/review/coach';
  import { figure, signed } from '$lib/words/figures';
  import { dotted } from '$lib/words/locale';
  import coach from '$messages/coach';
  import t from '$messages/review';
  import Rich from '$lib/ui/kit/controls/Rich.svelte';

  const { reviews }: { reviews: PlayerCoaching[] } = $props();
</script>

<table class="figures">
  <thead>
    <tr>
      {#each [t.player, t.expected, t.luck, t.choices] as heading (heading)}<th scope="col">
          {heading}
        </th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each reviews as { player, turns, weighed, choices, slips, sums, lacksDice } (player.id)}
      <tr>
        <th scope="row">
          <bdi>{player.name}</bdi>
          <small class="muted">
            {dotted([
              t.weighed({ weighed, turns }),
              choices > 0 && coach.sound({ sound: choices - slips.length, choices }),
            ])}
          </small>
        </th>
        {#if sums}
          <td>{figure(sums.expectation)}</td>
          <td><b class={sums.luck < 0 ? 'problem' : 'lucky'}>{signed(sums.luck)}</b></td>
          <td><b>{sums.choices >= 0.5 ? signed(-sums.choices) : figure(0)}</b></td>
        {:else}
          <td colspan="3" class="muted">{lacksDice ? t.tooFew : t.noneToWeigh}</td>
        {/if}
      </tr>
    {/each}
  </tbody>
</table>
<p class="muted">
  <Rich text={t.luckKey()} />
</p>

<style>
  tbody th {
    overflow-wrap: anywhere;
  }

  small {
    display: block;
    font-weight: 400;
  }

  .lucky {
    color: var(--accent);
  }

  /* On a phone each name gets a line above its figures. */
  @media (max-width: 28em) {
    tr {
      display: grid;
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }

    thead th:first-child {
      position: absolute;
      clip-path: inset(50%);
    }

    th:first-child,
    td[colspan] {
      grid-column: 1 / -1;
    }

    tbody th {
      padding-bottom: 0;
    }

    tbody td {
      padding-top: 0;
      border: 0;
    }
  }
</style>
