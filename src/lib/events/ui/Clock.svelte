<script lang="ts">
  import t from '$messages/event';
  import { ringBell } from '$lib/ui/kit/device/sounds.svelte';
  import { steadyInterval } from '$lib/util/steady-timer';

  // Its screen must wake the audio on every tap, since the last tap may come before the clock does.
  let { endsAt, isUp = $bindable(false) }: { endsAt: number; isUp?: boolean } = $props();
  let now = $state(Date.now());
  const seconds = $derived(Math.max(0, Math.ceil((endsAt - now) / 1000)));
  /** It rings only if it runs out in view, and not each time that a page is opened afterwards. */
  let hasRun = false;

  $effect(() => steadyInterval(250, () => (now = Date.now())));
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
