<script lang="ts">
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import type { Listing } from '$lib/formats/schema/stored-schema';
  import { listedResultText } from '$lib/words/game';
  import { dotted } from '$lib/words/locale';
  import { labelsText } from '$lib/words/rules';
  import { dateText } from '$lib/words/times';
  import t from '$messages/history';
  import { address, gameAddress } from '$lib/ui/kit/navigation/addresses';
  import GameScores from '../home/GameScores.svelte';

  interface Props {
    game: Listing;
    undoable: boolean;
    /** How many copies of this game there are, if several. */
    copies?: number;
    /** Deletes the game, or restores a deleted one. */
    onmove: () => void;
    oncompare: () => void;
  }

  const { game, undoable, copies, onmove, oncompare }: Props = $props();
  const { id, stage, round, damaged } = $derived(game);
  const over = $derived(stage === 'over');
  const deleted = $derived(game.deletedAt !== null);
  const heading = $derived.by(() => {
    if (damaged) return t.damaged;
    if (stage !== 'over') return t.unfinishedAt({ stage, round });
    return listedResultText(game);
  });
</script>

<li class={['card', { deleted }]} data-testid={deleted ? undefined : 'history-game'}>
  <div>
    <h2 class={{ problem: damaged }}>{heading}</h2>
    <p class="muted">{dotted([dateText(game.playedAt), labelsText(game.ruleSets)])}</p>
  </div>
  <GameScores {game} />
  {#if copies}<button class="button problem" onclick={oncompare}>
      {t.copies.flag({ count: copies })}
    </button>{/if}
  <div class="row">
    {#if deleted}
      <button
        class="button"
        onclick={onmove}
        {@attach (button) => void (undoable && button.focus())}
      >
        {undoable ? t.undo : t.restore}
      </button>
      <span class="problem" role="status">{t.deleted}</span>
    {:else}
      <a class={['button', { primary: !over }]} href={gameAddress(id)}>
        {damaged ? t.rescue : over ? t.open : t.resume}
      </a>
      {#if !damaged}<a class="button" href={address('/new', { again: id })}>{t.rematch}</a>{/if}
      <button class="button plain" aria-label={t.delete} onclick={onmove}>
        <Trash2 />
      </button>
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

  .deleted {
    border-style: dashed;
    background: none;
  }

  .plain {
    margin-left: auto;
  }
</style>
