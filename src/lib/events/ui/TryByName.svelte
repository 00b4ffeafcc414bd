<script lang="ts">
  import { page } from '$app/state';
  import { joinPageByName } from '$lib/ui/kit/navigation/join-address';
  import t from '$messages/join';
  import type { EventConnection } from '../protocol/connection.svelte';

  /** Offers this very page at the computer's .local name, while the relay cannot be reached by its number. */
  const { connection }: { connection: EventConnection | null } = $props();
  const byName = $derived(connection?.isStuck && joinPageByName(connection.addresses));
</script>

{#if byName}
  {const link = $derived(new URL(page.url.pathname + page.url.hash, byName))}
  <div class="card">
    <p role="alert">{t.noRelay}</p>
    <a class="button primary" href={link.href}>{t.tryByName({ name: link.hostname })}</a>
  </div>
{/if}
