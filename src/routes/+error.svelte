<script lang="ts">
  import { page } from '$app/state';
  import { updates } from '$lib/ui/device/updates.svelte';
  import DeadEnd from '$lib/ui/shell/DeadEnd.svelte';
  import MissingPage from '$lib/ui/shell/MissingPage.svelte';
  import t from '$messages/shell';
</script>

{#if page.status === 404}
  <MissingPage />
{:else}
  <DeadEnd {...t.notLoaded}>
    <button class="button primary" onclick={() => updates.reload()}>{t.tryAgain}</button>
  </DeadEnd>
{/if}
