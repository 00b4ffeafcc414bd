<script lang="ts">
  import Choice from '$lib/ui/kit/controls/Choice.svelte';
  import t from '$messages/organizer';
  import { isUnreachable, originsForOthers } from './links';

  /** Which of this computer's addresses a QR code holds, where it has several. */
  let { addresses, origin = $bindable() }: { addresses: string[] | null; origin: string } =
    $props();
  const origins = $derived(originsForOthers(addresses));
</script>

{#if isUnreachable(addresses)}
  <p class="problem">{t.unreachable}</p>
{:else if origins.length > 1}
  <Choice
    legend={t.address.legend}
    options={origins.map((each) => [each, new URL(each).hostname] as const)}
    bind:value={origin}
  />
{/if}
