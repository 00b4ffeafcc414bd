<script lang="ts">
  import type { ActiveGame } from '$lib/storage/play/active-game.svelte';
  import ReviewScreen from '../review/ReviewScreen.svelte';
  import OpenLine from './OpenLine.svelte';

  /** The review, with its turns opening over it, so that Back returns to it. */
  const { active }: { active: ActiveGame } = $props();
  let opened = $state<number | null>(null);
</script>

<ReviewScreen {active} onopen={(seq) => (opened = seq)} />
<OpenLine
  game={active.game}
  active={active.sharing?.mayAct === false ? undefined : active}
  bind:opened
/>
