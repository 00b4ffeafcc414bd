<script lang="ts">
  import t from '$messages/move';
  import { isAppleHomeScreenApp } from '$lib/ui/kit/device/home-screen';
  import Page from '$lib/ui/kit/page/Page.svelte';
  import BackupControls from './BackupControls.svelte';
  import OpenLink from './OpenLink.svelte';

  const steps = isAppleHomeScreenApp() ? t.fromSafari : t.steps;
</script>

<Page title={t.title}>
  <section class="card">
    <h2>{t.heading}</h2>
    <ol>
      {#each Object.values(steps) as step (step)}<li>{step}</li>{/each}
    </ol>
    <p class="muted">{t.safe}</p>
  </section>
  <BackupControls><OpenLink /></BackupControls>
</Page>

<style>
  ol {
    display: grid;
    gap: var(--space-2);
    padding-left: 1.4em;
    list-style: decimal;
  }
</style>
