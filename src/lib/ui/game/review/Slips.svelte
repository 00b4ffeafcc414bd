<script lang="ts">
  import type { PlayerCoaching } from '$lib/advice/review/coach';
  import type { Slip } from '$lib/advice/review/slips';
  import type { GameState } from '$lib/game/replay/state';
  import t from '$messages/coach';
  import review from '$messages/review';
  import { address, turnAddress } from '$lib/ui/kit/navigation/addresses';
  import SlipText from './SlipText.svelte';

  const MOST_SLIPS = 4;

  const { id, state, players }: { id: string; state: GameState; players: PlayerCoaching[] } =
    $props();
  const coached = $derived(players.filter(({ choices }) => choices > 0));
  // At a large table the page would be endless, so each player's next few are folded away.
  const shown = $derived(coached.length > 3 ? 1 : 2);
  const roundOf = (seq: number): number => state.lines.find((line) => line.seq === seq)?.round ?? 0;
</script>

{#snippet list(slips: Slip[])}
  <ol>
    {#each slips as slip (slip)}
      <li>
        <a href={turnAddress(id, slip.seq)}>
          <b>{review.round({ round: roundOf(slip.seq) })}</b>
          <SlipText {slip} />
        </a>
      </li>
    {/each}
  </ol>
{/snippet}

<div class="columns">
  {#each coached as { player, choices, slips } (player.id)}
    {const more = $derived(slips.slice(shown, MOST_SLIPS))}
    <section class="card">
      <h3>
        <a href={address('/players', { person: player.id })}>
          <b><bdi>{player.name}</bdi></b>
          <small class="muted">{t.sound({ sound: choices - slips.length, choices })}</small>
        </a>
      </h3>
      {#if slips.length > 0}{@render list(slips.slice(0, shown))}{/if}
      {#if more.length > 0}
        <details>
          <summary>{t.more({ count: more.length })}</summary>
          {@render list(more)}
        </details>
      {/if}
    </section>
  {/each}
</div>

<style>
  .card {
    gap: 0;
    padding-block: 0.25rem;
  }

  a {
    display: grid;
    padding: 0.5rem 0;
    text-decoration: none;
  }

  h3 a {
    color: var(--ink);
    overflow-wrap: anywhere;
  }

  small {
    font-weight: 400;
  }

  li a {
    gap: 0.25rem;
  }

  li,
  details {
    border-top: 1px solid var(--line);
  }

  b {
    text-decoration: underline;
  }
</style>
