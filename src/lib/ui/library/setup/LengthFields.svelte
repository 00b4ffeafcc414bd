<script lang="ts">
  import t from '$messages/setup';
  import Choice from '$lib/ui/kit/controls/Choice.svelte';
  import Field from '$lib/ui/kit/controls/Field.svelte';
  import type { GameLength } from './length.svelte';

  const { length }: { length: GameLength } = $props();
</script>

<div class="length">
  <Choice
    legend={t.length.legend}
    hideLegend
    options={[
      ['target', t.length.target({ target: length.figureFor('target') })],
      ['rounds', t.length.rounds({ count: length.figureFor('rounds') })],
    ] as const}
    bind:value={() => length.kind, (kind) => (length.kind = kind)}
  />
</div>
<Field
  label={t.length.label[length.kind]}
  inputmode="numeric"
  bind:value={() => length.text, (text) => (length.text = text)}
  problem={length.problem}
/>

<style>
  .length {
    grid-column: 1 / -1;
    grid-row: 1;
  }

  .length :global(.button) {
    flex: 1 1 auto;
    padding-inline: 0.5rem;
  }
</style>
