<script lang="ts">
  import type { AdviceMode } from '$lib/game/record/record';
  import Choice from '../common/Choice.svelte';

  const OPTIONS = [
    ['on', 'On'],
    ['request', 'On request'],
    ['off', 'Off'],
  ] as const;

  let { value = $bindable() }: { value: AdviceMode } = $props();
</script>

<Choice legend="Advice on keeps and banking" options={OPTIONS} bind:value />
