<script lang="ts">
  import type { TurnLine } from '$lib/game/replay/state';
  import { accept } from '$lib/rules/result';
  import { LiveGame } from '$lib/storage/play/live-game.svelte';
  import Keypad from '../pad/Keypad.svelte';
  import { pressKey } from '../pad/keys';
  import { Pad } from '../pad/pad.svelte';
  import TurnPanel from '../pad/TurnPanel.svelte';
  import ChangePreview from './ChangePreview.svelte';
  import { Correction } from './correction.svelte';

  const {
    live,
    line,
    name,
    ondone,
  }: { live: LiveGame; line: TurnLine; name: string; ondone: () => void } = $props();
  const correction = new Correction(() => line);
  const pad = new Pad(correction);
  const { change } = $derived(correction);
</script>

<svelte:window
  onkeydown={(event) => (!change || event.key === 'Backspace') && pressKey(pad, event)}
/>

{#if change}
  <ChangePreview
    {live}
    change={accept(change)}
    action="Apply correction"
    {ondone}
    onback={() => pad.undo()}
  />
{:else}
  <p>Enter the turn as it really went. You will see what changes first.</p>
  <div class="felt stack" tabindex="-1" {@attach (table) => table.focus()}>
    <TurnPanel {pad} {name}>
      {#snippet news()}
        {#if !correction.isBegun && line.play.throws.length > 0}
          <button class="button" onclick={() => correction.resume()}>
            Start from the recorded dice
          </button>
        {/if}
      {/snippet}
    </TurnPanel>
    <Keypad {pad} />
  </div>
{/if}

<style>
  .felt {
    --key: 3rem;
    --points-size: 2.75rem;

    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18.25rem), 1fr));
    align-items: center;
    gap: 0.25rem 0.5rem;
    margin: 0 -8px -8px;
    padding: 10px 8px;
    border-radius: var(--radius);
  }
</style>
