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
  <Field
    label={t.length.label[length.kind]}
    inputmode="numeric"
    bind:value={() => length.text, (text) => (length.text = text)}
    problem={length.problem}
  />
</div>

<style>
  .length {
    display: grid;
    gap: var(--space-2);
  }

  .length :global(.button) {
    flex: 1 1 auto;
  }

  .length :global(.field) {
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    column-gap: var(--space-3);
  }

  .length :global(.field p) {
    grid-column: 1 / -1;
  }
</style>
