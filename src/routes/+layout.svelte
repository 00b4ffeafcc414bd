<script lang="ts" module>
  connectEarly();
</script>

<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { cameraFeature } from '$lib/camera';
  import { WaitingReports, eventsFeature } from '$lib/events';
  import { SharingNotices, sharingFeature } from '$lib/live';
  import { connectEarly } from '$lib/storage/database/database';
  import { largeText } from '$lib/ui/device/preferences.svelte';
  import { updates } from '$lib/ui/device/updates.svelte';
  import { guardTaps } from '$lib/ui/input/guard-taps';
  import LanguageNotice from '$lib/ui/language/LanguageNotice.svelte';
  import { setFeatures } from '$lib/ui/play/features';
  import ErrorBoundary from '$lib/ui/shell/ErrorBoundary.svelte';
  import { followSteps } from '$lib/ui/shell/history-steps';
  import Notices from '$lib/ui/shell/Notices.svelte';

  import '$lib/ui/styles/theme.css';
  import '$lib/ui/styles/base.css';
  import '$lib/ui/styles/controls.css';
  import '$lib/ui/styles/pad.css';

  const { children }: { children: Snippet } = $props();

  setFeatures({ sharing: sharingFeature, events: eventsFeature, camera: cameraFeature });
  followSteps();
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
