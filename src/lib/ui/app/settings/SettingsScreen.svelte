<script lang="ts">
  import { asset } from '$app/paths';
  import t from '$messages/menu';
  import Toggle from '$lib/ui/kit/controls/Toggle.svelte';
  import { keysOn } from '$lib/ui/kit/device/preferences.svelte';
  import Page from '$lib/ui/kit/page/Page.svelte';
  import DeviceSettings from './DeviceSettings.svelte';
  import OfflineSettings from './OfflineSettings.svelte';
</script>

<Page title={t.settings}>
  <DeviceSettings />
  <section class="list"><Toggle label={t.shortcuts} bind:on={keysOn.value} /></section>
  <p class="muted">{t.aboutSettings}</p>
  <OfflineSettings />
  <!-- In a window of its own, since a home-screen app has no Back button. -->
  <a class="button" href={asset('/notices.txt')} target="_blank">{t.notices}</a>
</Page>
