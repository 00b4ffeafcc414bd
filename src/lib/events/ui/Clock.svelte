<script lang="ts">
  import t from '$messages/event';
  import { ringBell, wakeAudioOnTaps } from '$lib/ui/kit/device/sounds.svelte';

  let { endsAt, isUp = $bindable(false) }: { endsAt: number; isUp?: boolean } = $props();
  let now = $state(Date.now());
  const seconds = $derived(Math.max(0, Math.ceil((endsAt - now) / 1000)));
  /** It rings only if it runs out in view, and not each time that a page is opened afterwards. */
  let hasRun = false;

  wakeAudioOnTaps(() => seconds > 0);
  $effect(() => {
    const ticking = setInterval(() => (now = Date.now()), 250);
    return () => clearInterval(ticking);
  });
  $effect(() => {
    isUp = seconds === 0;
    if (seconds === 0 && hasRun) ringBell();
    hasRun = seconds > 0;
  });
</script>

{#if seconds > 0}
  <b role="timer" aria-label={t.clock.left}>
    {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
  </b>
{:else}
  <b role="alert">{t.clock.isUp}</b>
{/if}
