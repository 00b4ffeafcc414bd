<script lang="ts">
  import Info from '@lucide/svelte/icons/info';
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import { asset } from '$app/paths';
  import t from '$messages/menu';
  import Toggle from '$lib/ui/kit/controls/Toggle.svelte';
  import { keysOn } from '$lib/ui/kit/device/preferences.svelte';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import Page from '$lib/ui/kit/page/Page.svelte';
  import ListRow from '$lib/ui/kit/controls/ListRow.svelte';
  import DeviceSettings from './DeviceSettings.svelte';
  import OfflineSettings from './OfflineSettings.svelte';
</script>

<Page title={t.settings}>
  <DeviceSettings><Toggle label={t.shortcuts} bind:on={keysOn.value} /></DeviceSettings>
  <p class="muted">{t.aboutSettings}</p>
  <OfflineSettings />
  <div class="list">
    <ListRow icon={Smartphone} title={t.move} href={address('/move')} />
    <!-- In a window of its own, since a home-screen app has no Back button. -->
    <ListRow icon={Info} title={t.notices} href={asset('/notices.txt')} target="_blank" />
  </div>
</Page>
