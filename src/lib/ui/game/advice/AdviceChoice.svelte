<script lang="ts">
  import type { AdviceMode } from '$lib/game/record/record';
  import t from '$messages/advice';
  import Choice from '$lib/ui/kit/controls/Choice.svelte';
  import Toggle from '$lib/ui/kit/controls/Toggle.svelte';

  const OPTIONS = (['on', 'request', 'off'] as const).map((mode) => [mode, t.mode[mode]] as const);

  let { value = $bindable() }: { value: AdviceMode } = $props();
  const mode = $derived(value === 'selects' ? 'on' : value);
</script>

<Choice legend={t.modes} options={OPTIONS} bind:value={() => mode, (chosen) => (value = chosen)} />
{#if mode === 'on'}
  <Toggle
    label={t.selects}
    bind:on={() => value === 'selects', (on) => (value = on ? 'selects' : 'on')}
  />
{/if}
