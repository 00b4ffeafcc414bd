<script lang="ts">
  import t from '$messages/shell';
  import { updates } from '../device/updates.svelte';
  import Page from './Page.svelte';
</script>

<Page title={t.notLoaded.title}>
  <section class="card">
    <h2>{t.notLoaded.heading}</h2>
    <p>{t.notLoaded.text}</p>
    <button class="button primary" onclick={() => updates.reload()}>{t.tryAgain}</button>
  </section>
</Page>
