<script lang="ts">
  import { page } from '$app/state';
  import { updates } from '$lib/ui/app/updates/updates.svelte';
  import DeadEnd from '$lib/ui/kit/page/DeadEnd.svelte';
  import Page from '$lib/ui/kit/page/Page.svelte';
  import t from '$messages/shell';
</script>

{#if page.status === 404}
  <DeadEnd {...t.missingPage} />
{:else}
  <Page title={t.notLoaded.title}>
    <section class="card">
      <h2>{t.notLoaded.heading}</h2>
      <p>{t.notLoaded.text}</p>
      <button class="button primary" onclick={() => updates.reload()}>{t.tryAgain}</button>
    </section>
  </Page>
{/if}
