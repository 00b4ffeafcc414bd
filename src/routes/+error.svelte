<script lang="ts">
  import { page } from '$app/state';
  import MissingPage from '$lib/ui/shell/MissingPage.svelte';
  import NotLoaded from '$lib/ui/shell/NotLoaded.svelte';
</script>

{#if page.status === 404}
  <MissingPage />
{:else}
  <NotLoaded />
{/if}
