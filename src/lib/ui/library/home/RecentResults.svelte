<script lang="ts">
  import Dice5 from '@lucide/svelte/icons/dice-5';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { resultTotal, type Summary } from '$lib/reports/summary';
  import { figure } from '$lib/words/figures';
  import { listedResultText } from '$lib/words/game';
  import { dotted } from '$lib/words/locale';
  import { labelsText } from '$lib/words/rules';
  import { dayText } from '$lib/words/times';
  import t from '$messages/home';
  import { gameAddress } from '$lib/ui/kit/navigation/addresses';

  const { games }: { games: Summary[] } = $props();
</script>

<section class="card">
  <h2>{t.recent}</h2>
  <ul>
    {#each games as game (game.id)}
      {const total = $derived(resultTotal(game))}
      <li>
        <a href={gameAddress(game.id)}>
          {#if game.players.some(({ won }) => won)}<Trophy />{:else}<Dice5 />{/if}
          <span class="grow">
            <b>{listedResultText(game)}</b>
            <small class="muted">
              {dotted([dayText(game.playedAt), labelsText(game.ruleSets)])}
            </small>
          </span>
          {#if total !== null}<b>{figure(total)}</b>{/if}
        </a>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    gap: 0.25rem;
    padding-bottom: 0.25rem;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  a {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    padding-block: 0.5rem;
    text-decoration: none;
  }

  b {
    color: var(--ink);
  }

  small {
    display: block;
  }
</style>
