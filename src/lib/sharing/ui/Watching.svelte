<script lang="ts">
  import type { ActiveGame } from '$lib/storage/play/active-game.svelte';
  import missing from '$messages/missingPart';
  import shell from '$messages/shell';
  import { releaseKeys } from '$lib/ui/kit/input/early-keys';
  import OnDemand from '$lib/ui/app/shell/OnDemand.svelte';
  import Page from '$lib/ui/kit/page/Page.svelte';
  import { sharing } from './sharing.svelte';

  const { active }: { active: ActiveGame } = $props();

  // Keys that wait for a pad must not be played into one that is allowed an hour later.
  releaseKeys();
</script>

<OnDemand load={() => import('./WatchScreen.svelte')} failure={missing.watching}>
  {#snippet placeholder(status)}<Page title={shell.game}>{@render status()}</Page>{/snippet}
  {#snippet children({ default: WatchScreen })}
    {#if sharing.rooms}<WatchScreen rooms={sharing.rooms} {active} />{/if}
  {/snippet}
</OnDemand>
