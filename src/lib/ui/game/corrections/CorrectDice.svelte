<script lang="ts">
  import { untrack } from 'svelte';
  import type { Intent } from '$lib/game/actions';
  import type { TurnLine } from '$lib/game/replay/state';
  import { parseTaps, withoutLastAction } from '$lib/game/turn/taps';
  import type { ActiveGame } from '$lib/storage/play/active-game.svelte';
  import t from '$messages/sheet';
  import { withoutMouseFocus } from '$lib/ui/kit/input/guard-taps';
  import { surviveReload } from '$lib/ui/kit/input/survive-reload.svelte';
  import Keypad from '../pad/Keypad.svelte';
  import Offer from '../pad/Offer.svelte';
  import { pressKey } from '../pad/pad-keys';
  import { Pad } from '../pad/pad.svelte';
  import { ScratchTurn } from '../pad/scratch-turn.svelte';
  import TurnPanel from '../pad/TurnPanel.svelte';
  import ChangePreview from './ChangePreview.svelte';

  const {
    active,
    line,
    name,
    ondone,
  }: { active: ActiveGame; line: TurnLine; name: string; ondone: () => void } = $props();
  const correction = new ScratchTurn(untrack(() => line.conditions));
  const pad = new Pad(correction);
  const intent: Intent | null = $derived(
    correction.view.turn.outcome && { kind: 'correction', target: line.seq, taps: correction.taps },
  );

  surviveReload(
    `correction${untrack(() => line.seq)}`,
    () => correction.taps,
    (taps) => (correction.taps = taps),
  );

  /** Starts from the recorded turn, short of the action that ended it. */
  function resume(): void {
    correction.taps = withoutLastAction(parseTaps(line.play.taps));
  }
</script>

<svelte:window
  onkeydown={(event) => (!intent || event.key === 'Backspace') && pressKey(pad, event)}
/>

{#snippet offer()}<Offer {pad} farkler={name} />{/snippet}

{#if intent}
  {#if correction.firstThrowCost}{@render offer()}{/if}
  <ChangePreview {active} {intent} label={t.applyCorrection} {ondone} onback={() => pad.undo()} />
{:else}
  <p class="muted">{t.reenter}</p>
  <div
    class="felt tabletop stack"
    tabindex="-1"
    {@attach (table) => table.focus()}
    {@attach withoutMouseFocus}
  >
    <TurnPanel {pad} player={{ name }} {offer}>
      {#snippet news()}
        {#if line.play.throws.length > 0}
          <button class="button plain" onclick={resume}>
            {t.fromRecorded}
          </button>
        {/if}
      {/snippet}
    </TurnPanel>
    <Keypad {pad} {name} />
  </div>
{/if}

<style>
  .felt {
    --key: 44px;

    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18.25rem), 1fr));
    align-items: center;
    gap: var(--space-2);
    margin: 0 -12px -12px;
    padding: 10px 8px;
    border-radius: var(--radius);
  }
</style>
