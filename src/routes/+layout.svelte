<script lang="ts" module>
  connectEarly();
</script>

<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { connectEarly } from '$lib/storage/database/database';
  import { watchWrites } from '$lib/storage/other-tabs';
  import { largeText } from '$lib/ui/device/preferences.svelte';
  import { updates } from '$lib/ui/device/updates.svelte';
  import WaitingReports from '$lib/ui/events/table/WaitingReports.svelte';
  import { guardTaps } from '$lib/ui/input/guard-taps';
  import LanguageNotice from '$lib/ui/language/LanguageNotice.svelte';
  import { sharing } from '$lib/ui/live/sharing.svelte';
  import SharingNotices from '$lib/ui/live/SharingNotices.svelte';
  import ErrorBoundary from '$lib/ui/shell/ErrorBoundary.svelte';
  import { followSteps } from '$lib/ui/shell/history-steps';
  import Notices from '$lib/ui/shell/Notices.svelte';

  import '$lib/ui/styles/theme.css';
  import '$lib/ui/styles/base.css';
  import '$lib/ui/styles/controls.css';
  import '$lib/ui/styles/pad.css';

  const { children }: { children: Snippet } = $props();

  followSteps();
  void sharing.resume();
  onMount(() => watchWrites(() => sharing.resume()));
  onMount(guardTaps);
  $effect.pre(() => void document.documentElement.classList.toggle('large-text', largeText.value));
  onMount(() => updates.start());
</script>

<div>
  <Notices />
  <LanguageNotice />
  <ErrorBoundary>
    <SharingNotices />
    <WaitingReports />
    {@render children()}
  </ErrorBoundary>
</div>

<style>
  div {
    display: flex;
    flex-direction: column;
    min-height: 100dvh;
  }

  @media print {
    div {
      display: block;
      min-height: 0;
    }
  }
</style>
