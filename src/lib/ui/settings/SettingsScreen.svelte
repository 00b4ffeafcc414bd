<script lang="ts">
  import { asset } from '$app/paths';
  import t from '$messages/menu';
  import Toggle from '../common/Toggle.svelte';
  import { keysOn } from '../device/preferences.svelte';
  import Page from '../shell/Page.svelte';
  import DeviceSettings from './DeviceSettings.svelte';
  import OfflineSettings from './OfflineSettings.svelte';
</script>

<Page title={t.settings}>
  <section class="card"><DeviceSettings /></section>
  <section class="card"><Toggle label={t.shortcuts} bind:on={keysOn.value} /></section>
  <p class="muted">{t.aboutSettings}</p>
  <OfflineSettings />
  <!-- In a window of its own, since a home-screen app has no Back button. -->
  <a class="button" href={asset('/notices.txt')} target="_blank">{t.notices}</a>
</Page>
