<script lang="ts">
  import { winnersText } from '$lib/game/wording';
  import type { Listing } from '$lib/storage/database/database';
  import { address, gameAddress } from '../common/addresses';
  import Icon from '../common/Icon.svelte';
  import { dateText } from '../common/times';
  import GameScores from '../home/GameScores.svelte';

  /** `onmove` deletes the game, or restores a deleted one. */
  const { game, undoable, onmove }: { game: Listing; undoable: boolean; onmove: () => void } =
    $props();
  const { id, over, damaged } = $derived(game);
  const deleted = $derived(game.deletedAt !== null);
  const winners = $derived(game.players.filter(({ won }) => won).map(({ name }) => name));
</script>

<li class={['card', { deleted }]} data-testid={deleted ? undefined : 'history-game'}>
  <div>
    <h2 class={{ problem: damaged }}>
      {damaged ? 'Damaged game' : over ? winnersText(winners) : `Unfinished, round ${game.round}`}
    </h2>
    <p class="muted">{[dateText(game.playedAt), game.rulesName].filter(Boolean).join(' · ')}</p>
  </div>
  <GameScores {game} />
  <div class="row">
    {#if deleted}
      <button
        class="button"
        onclick={onmove}
        {@attach (button) => void (undoable && button.focus())}
      >
        {undoable ? 'Undo' : 'Restore'}
      </button>
      <span class="problem" role="status">Game deleted</span>
    {:else}
      <a class={['button', { primary: !over }]} href={gameAddress(id)}>
        {damaged ? 'Rescue' : over ? 'Open' : 'Resume'}
      </a>
      {#if !damaged}
        <a class="button" href={address('/new', { again: id })}>Rematch</a>
        {#if over}<a class="button" href={address('/review', { id })}>Review</a>{/if}
      {/if}
      <button class="button plain" aria-label="Delete" onclick={onmove}><Icon name="bin" /></button>
    {/if}
  </div>
</li>

<style>
  li {
    gap: 0.5rem;
    padding: 0.75rem;
  }

  h2 {
    font-size: 1.05rem;
  }

  .row {
    gap: 0.3rem;
  }

  .row > a {
    padding-inline: 0.7rem;
  }

  .deleted {
    border-style: dashed;
    background: none;
  }

  .plain {
    margin-left: auto;
  }
</style>
