<script lang="ts">
  import { health } from '$lib/storage/health.svelte';
  import t from '$messages/shell';

  /** Says why a screen lacks its stored data: it is on its way, an older tab blocks it, or storage failed. */
  interface Props {
    /** Undefined until storage has answered or failed. */
    isWhole: boolean | undefined;
    /** What to say until then, if anything. */
    waiting?: string;
  }

  const { isWhole, waiting }: Props = $props();
</script>

{#if isWhole === undefined}
  {#if waiting}<p class="muted" role="status">{waiting}</p>{/if}
{:else if !isWhole && health.isBlocked}
  <p class="card" role="status">{t.noStorage.blocked}</p>
{:else if !isWhole}
  <section class="card" role="alert">
    <h2>{t.noStorage.heading}</h2>
    <p>{t.noStorage.text}</p>
    <!-- After an iPhone drops the connection, no new one opens until the page is loaded again. -->
    <button class="button primary" onclick={() => location.reload()}>{t.reload}</button>
  </section>
{/if}
