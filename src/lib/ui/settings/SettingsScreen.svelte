<script lang="ts">
  import t from '$messages/menu';
  import Toggle from '../common/Toggle.svelte';
  import { keysOn } from '../device/preferences.svelte';
  import Page from '../shell/Page.svelte';
  import DeviceSettings from './DeviceSettings.svelte';
</script>

<Page title={t.settings}>
  <section class="card"><DeviceSettings /></section>
  <section class="card"><Toggle label={t.shortcuts} bind:on={keysOn.value} /></section>
  <p class="muted">{t.aboutSettings}</p>
</Page>
