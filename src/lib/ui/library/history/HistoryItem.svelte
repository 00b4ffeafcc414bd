<script lang="ts">
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import type { Listing } from '$lib/formats/schema/stored-schema';
  import { listedResultText } from '$lib/words/game';
  import { dotted } from '$lib/words/locale';
  import { labelsText } from '$lib/words/rules';
  import { dateText } from '$lib/words/times';
  import t from '$messages/history';
  import { getFeatures } from '$lib/ui/game/session/features';
  import { address, gameAddress } from '$lib/ui/kit/navigation/addresses';
  import RowText from '$lib/ui/kit/controls/RowText.svelte';
  import ListRow from '$lib/ui/kit/controls/ListRow.svelte';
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
  const { events } = getFeatures();
  const next = $derived(
    events?.nextLink(id) ?? { href: address('/new', { again: id }), label: t.rematch },
  );
  const deleted = $derived(game.deletedAt !== null);
  const heading = $derived.by(() => {
    if (damaged) return t.damaged;
    if (stage !== 'over') return t.unfinishedAt({ stage, round });
    return listedResultText(game);
  });
  const detail = $derived(dotted([dateText(game.playedAt), labelsText(game.ruleSets)]));
</script>

<li class={['card', { deleted }]} data-testid={deleted ? undefined : 'history-game'}>
  {#if deleted}
    <p class="item lead"><RowText title={heading} {detail} /></p>
  {:else}
    <ListRow
      title={heading}
      {detail}
      href={gameAddress(id)}
      class={['lead', { problem: damaged }]}
    />
  {/if}
  <GameScores {game} />
  {#if copies}
    <button class="button problem" onclick={oncompare}>{t.copies.flag({ count: copies })}</button>
  {/if}
  <div class="row">
    {#if deleted}
      <button
        class="button plain"
        onclick={onmove}
        {@attach (button) => void (undoable && button.focus())}
      >
        {undoable ? t.undo : t.restore}
      </button>
      <small class="problem" role="status">{t.deleted}</small>
    {:else}
      {#if damaged || stage !== 'over'}
        <a class="button plain" href={gameAddress(id)}>{damaged ? t.rescue : t.resume}</a>
      {/if}
      {#if !damaged}<a class="button plain" href={next.href}>{next.label}</a>{/if}
      <button class="button plain delete" aria-label={t.delete} onclick={onmove}><Trash2 /></button>
    {/if}
  </div>
</li>

<style>
  li {
    grid-template-rows: auto 1fr;
    align-items: start;
    gap: var(--space-1);
    padding-block: var(--space-1) 0;
    overflow-wrap: anywhere;
  }

  .row {
    margin-inline: calc(-1 * var(--space-2));
  }

  li.deleted {
    background: var(--idle);
    box-shadow: none;
  }

  .button.delete {
    margin-left: auto;
    color: var(--muted);
  }
</style>
