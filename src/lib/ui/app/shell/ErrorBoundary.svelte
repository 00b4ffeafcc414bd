<script lang="ts">
  import type { Snippet } from 'svelte';
  import { afterNavigate } from '$app/navigation';
  import t from '$messages/shell';
  import ExportBackup, { type ExportOutcome } from '$lib/ui/kit/send/ExportBackup.svelte';
  import Page from '$lib/ui/kit/page/Page.svelte';

  /** Stands in for a screen that has thrown, until the next screen is opened. */
  const { children }: { children: Snippet } = $props();
  let showAgain: (() => void) | null = null;
  let exported = $state.raw<ExportOutcome | null>(null);

  function onerror(error: unknown, reset: () => void): void {
    console.error(error);
    showAgain = reset;
  }

  function retry(): void {
    const reset = showAgain;
    showAgain = null;
    exported = null;
    reset?.();
  }

  afterNavigate(retry);
</script>

<svelte:boundary {onerror}>
  {@render children()}
  {#snippet failed()}
    <Page title={t.crashed.title}>
      <section class="card">
        <h2>{t.crashed.heading}</h2>
        <p role="alert">{t.crashed.text}</p>
        <div class="row">
          <button class="button primary" onclick={retry}>{t.tryAgain}</button>
          <ExportBackup onoutcome={(outcome) => (exported = outcome)} />
        </div>
        <p role="status" class={{ problem: exported?.failed }}>{exported?.text}</p>
      </section>
    </Page>
  {/snippet}
</svelte:boundary>
