<script lang="ts">
  import Camera from '@lucide/svelte/icons/camera';
  import Menu from '@lucide/svelte/icons/menu';
  import Scale from '@lucide/svelte/icons/scale';
  import Table2 from '@lucide/svelte/icons/table-2';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { rulesQuery } from '$lib/formats/links/rules-link';
  import { disputeQuery } from '$lib/formats/links/throw-query';
  import { disputedThrow } from '$lib/game/disputed-throw';
  import padWords from '$messages/pad';
  import t from '$messages/play';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import type { Session } from '../session/session.svelte';
  import Stage from '../standings/Stage.svelte';

  interface Props {
    session: Session;
    isFilmed?: boolean;
    /** A phone that only watches has neither of these. */
    oncamera?: () => void;
    onundo?: () => void;
    onmenu: () => void;
  }

  const { session, isFilmed, oncamera, onundo, onmenu }: Props = $props();
  const { game, state } = $derived(session);
  const { id } = $derived(game);
  const { rules } = $derived(state);
  const dispute = $derived({
    ...rulesQuery(rules),
    ...disputeQuery(disputedThrow(game)),
    game: id,
  });
</script>

<header>
  <Stage {session} />
  <nav>
    {#if !state.up && onundo}
      <button class="tool" data-repeats onclick={onundo}><Undo2 />{padWords.undo}</button>
    {:else if state.up && oncamera}
      <button class="tool" aria-pressed={isFilmed} onclick={oncamera}><Camera />{t.camera}</button>
    {/if}
    <a class="tool" href={address('/referee', dispute)}><Scale />{t.referee}</a>
    <a class="tool" href={address('/sheet', { id })} aria-label={t.scoresheet}>
      <Table2 />{t.sheet}
    </a>
    <button class="tool" onclick={onmenu}><Menu />{t.menu}</button>
  </nav>
</header>

<style>
  header,
  nav {
    display: flex;
    align-items: center;
    justify-content: end;
  }

  header {
    flex-wrap: wrap;
    margin-inline: var(--space-1) calc(-1 * var(--space-1));
  }

  .tool {
    display: grid;
    place-content: center;
    justify-items: center;
    min-width: var(--tool, max(var(--target), min(54 * var(--unit), 13.6vw)));
    min-height: calc(44 * var(--unit));
    padding-inline: calc(3px + var(--growth) / 4);
    letter-spacing: calc(var(--growth) / -10);
    color: var(--muted);
    font-size: var(--text-caption);
    text-decoration: none;
  }

  .tool :global(svg) {
    width: calc(21 * var(--unit));
    height: calc(21 * var(--unit));
  }

  [aria-pressed='true'] {
    color: var(--gold);
    font-weight: 700;
  }
</style>
