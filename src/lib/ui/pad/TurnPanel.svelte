<script lang="ts">
  import type { Snippet } from 'svelte';
  import { selectedKeep } from '$lib/game/turn/turn';
  import type { Keep } from '$lib/scoring/keeps';
  import Banner from './Banner.svelte';
  import KeepRow from './KeepRow.svelte';
  import { Pad } from './pad.svelte';
  import ThrowSlots from './ThrowSlots.svelte';
  import { NO_STAKES, turnStatus, type Stakes } from './turn-status';
  import TurnHead from './TurnHead.svelte';

  interface Props {
    pad: Pad;
    name: string;
    stakes?: Stakes;
    best?: Keep | null;
    /** What just happened, shown until this turn has dice of its own. */
    news?: Snippet;
  }

  const { pad, name, stakes = NO_STAKES, best, news }: Props = $props();
  const { conditions, turn } = $derived(pad.source);
  const shown = $derived(pad.revisited ?? turn);
  const keep = $derived(selectedKeep(conditions.rules, shown));
  const status = $derived(turnStatus(conditions, turn, pad.showsPoints, stakes));
  const last = $derived(turn.throws.at(-1));
  const offersKeeps = $derived(shown.keeps.length > 0 && !turn.typed);
  const text = $derived(
    pad.message ??
      (pad.revisited ? 'The previous throw: tap what was really kept' : status.throwText),
  );
</script>

<section class="turn" aria-label="This turn">
  <TurnHead {pad} {name} />
  <ThrowSlots
    faces={shown.faces}
    dice={shown.before.dice}
    selection={shown.selection}
    free={shown.before.free}
    ontoggle={pad.revisited ? undefined : (position) => pad.toggleDie(position)}
  />
  <div class="middle">
    {#if offersKeeps}
      <KeepRow
        keeps={shown.keeps}
        selected={keep.ok ? keep.value : null}
        {best}
        onchoose={(chosen) => pad.choose(chosen)}
      />
    {/if}
    <div role="status">
      {#if !offersKeeps && !last}
        {@render news?.()}
      {:else if !offersKeeps && turn.before.free}
        <Banner tone="gold" title="Free throw" detail="Nothing can be lost on this one" />
      {:else if !offersKeeps && last && !last.keep}
        <Banner tone="gold" title="Blank free throw" detail="Nothing is lost" faces={last.faces} />
      {/if}
    </div>
  </div>
  <p class="status" role="status">
    <span class={pad.message ? 'problem' : status.tone}>{text}</span>
    {#if status.stakeText !== text}<span class={['stake', { warning: stakes.penalty > 0 }]}>
        {status.stakeText}
      </span>{/if}
  </p>
</section>

<style>
  .turn {
    display: flex;
    flex-direction: column;
    gap: var(--turn-gap, 6px);
  }

  .middle {
    min-height: var(--target);
  }

  .status span {
    display: block;
    width: fit-content;
  }

  .status {
    min-height: 2.5em;
    font-size: var(--status-size, 0.85rem);
    line-height: 1.25;
  }

  .stake {
    color: var(--muted);
  }

  .warning {
    color: var(--bad);
    font-weight: 600;
  }

  .hot {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
    padding: 0 0.4em;
    border-radius: 0.4em;
    background: var(--gold);
    color: var(--pip);
    font-weight: 700;
    transform-origin: left;
    animation: swell 0.5s;
  }

  @keyframes swell {
    40% {
      scale: 1.15;
    }
  }
</style>
