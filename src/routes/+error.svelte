<script lang="ts">
  import { page } from '$app/state';
  import DeadEnd from '$lib/ui/shell/DeadEnd.svelte';
  import MissingPage from '$lib/ui/shell/MissingPage.svelte';
</script>

{#if page.status === 404}
  <MissingPage />
{:else}
  <DeadEnd
    title="Not loaded"
    heading="This screen did not load"
    text="The connection may have dropped. Your games are not affected."
  >
    <button class="button primary" onclick={() => location.reload()}>Try again</button>
  </DeadEnd>
{/if}
