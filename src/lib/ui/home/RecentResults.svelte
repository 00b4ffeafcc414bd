<script lang="ts">
  import type { Summary } from '$lib/reports/summary';
  import { figure } from '$lib/words/figures';
  import { listedWinnersText } from '$lib/words/game';
  import { dotted, listed } from '$lib/words/locale';
  import { dayText } from '$lib/words/times';
  import t from '$messages/home';
  import { gameAddress } from '../common/addresses';
  import Icon from '../common/Icon.svelte';

  const { games }: { games: Summary[] } = $props();
</script>

<section class="card">
  <h2>{t.recent}</h2>
  <ul>
    {#each games as game (game.id)}
      {const others = $derived(game.players.filter(({ won }) => !won).map(({ name }) => name))}
      <li>
        <a href={gameAddress(game.id)}>
          <Icon name="trophy" />
          <span class="grow">
            <b class="clip">{listedWinnersText(game)}</b>
            <small class="clip muted">
              {dotted([
                dayText(game.playedAt),
                others.length > 0 && t.against({ names: listed(others) }),
              ])}
            </small>
          </span>
          <b>{figure(game.players.find(({ won }) => won)?.total ?? 0)}</b>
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

  .clip {
    display: block;
  }
</style>
