<script lang="ts">
  import Choice from '../common/Choice.svelte';
  import Dialog from '../common/Dialog.svelte';
  import { keysPreference } from '../shell/preferences.svelte';

  const WAYS = [
    ['Every face', 'Tap all the dice thrown. The next face starts the next throw.'],
    ['Only the scoring dice', 'Tap the dice kept, then Roll on or Bank.'],
    ['The total', 'Tap Points, type the turn’s total, then Bank.'],
  ];
  const KEYS = [
    ['1–6', 'a face'],
    ['R', 'roll on'],
    ['B', 'bank'],
    ['F', 'farkle'],
    ['P', 'points'],
    ['Backspace', 'undo'],
    ['?', 'this help'],
  ];

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title="Help and keys" {onclose}>
  <h3>Three ways to enter a turn</h3>
  {#each WAYS as [way, how] (way)}<p><b>{way}.</b> {how}</p>{/each}
  <p>
    Kept fewer dice than the selected keep? Tap that keep, or the earlier throw under the player’s
    name.
  </p>
  <ul class="row">
    {#each KEYS as [key, action] (key)}<li><kbd>{key}</kbd> {action}</li>{/each}
  </ul>
  <Choice
    legend="Keyboard shortcuts"
    options={[
      [true, 'On'],
      [false, 'Off'],
    ]}
    bind:value={keysPreference.on}
  />
</Dialog>

<style>
  ul {
    column-gap: 1rem;
  }

  kbd {
    padding: 0.1em 0.4em;
    border: 1px solid var(--edge);
    border-radius: 0.3em;
    background: var(--surface);
    font: inherit;
    font-weight: 700;
  }
</style>
