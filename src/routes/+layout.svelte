<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { cameraFeature } from '$lib/camera';
  import { WaitingReports, eventsFeature } from '$lib/events';
  import { SharingNotices, sharingFeature } from '$lib/sharing';
  import { largeText } from '$lib/ui/kit/device/preferences.svelte';
  import { updates } from '$lib/ui/app/updates/updates.svelte';
  import { guardTaps } from '$lib/ui/kit/input/guard-taps';
  import LanguageNotice from '$lib/ui/app/language/LanguageNotice.svelte';
  import { setFeatures } from '$lib/ui/game/session/features';
  import ErrorBoundary from '$lib/ui/app/shell/ErrorBoundary.svelte';
  import { followSteps } from '$lib/ui/kit/navigation/history-steps';
  import Notices from '$lib/ui/app/shell/Notices.svelte';
  import { preloadScreens } from '$lib/ui/app/shell/preload-screens';

  import '@fontsource-variable/figtree';
  import '$lib/ui/kit/styles/theme.css';
  import '$lib/ui/kit/styles/scale.css';
  import '$lib/ui/kit/styles/base.css';
  import '$lib/ui/kit/styles/controls.css';
  import '$lib/ui/kit/styles/list.css';

  const { children }: { children: Snippet } = $props();

  setFeatures({ sharing: sharingFeature, events: eventsFeature, camera: cameraFeature });
  followSteps();
  onMount(guardTaps);
  $effect.pre(() => void document.documentElement.classList.toggle('large-text', largeText.value));
  onMount(() => updates.start());
  onMount(() => void preloadScreens());
  onMount(() => document.getElementById('opening')?.remove());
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
