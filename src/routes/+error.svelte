<script lang="ts">
  import t from '$messages/shell';
  import { page } from '$app/state';
  import DeadEnd from '$lib/ui/shell/DeadEnd.svelte';
  import MissingPage from '$lib/ui/shell/MissingPage.svelte';
</script>

{#if page.status === 404}
  <MissingPage />
{:else}
  <DeadEnd {...t.notLoaded}>
    <button class="button primary" onclick={() => location.reload()}>{t.tryAgain}</button>
  </DeadEnd>
{/if}
