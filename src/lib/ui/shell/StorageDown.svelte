<script lang="ts">
  import { health } from '$lib/storage/health.svelte';
  import t from '$messages/shell';
</script>

{#if health.isBlocked}
  <p class="card" role="status">{t.noStorage.blocked}</p>
{:else}
  <section class="card" role="alert">
    <h2>{t.noStorage.heading}</h2>
    <p>{t.noStorage.text}</p>
    <!-- After an iPhone drops the connection, no new one opens until the page is loaded again. -->
    <button class="button primary" onclick={() => location.reload()}>{t.reload}</button>
  </section>
{/if}
