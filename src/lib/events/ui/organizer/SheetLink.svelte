<script lang="ts">
  import { address } from '$lib/ui/kit/navigation/addresses';
  import t from '$messages/organizer';
  import type { Place, Report } from '../../record';
  import { getHostedEvent } from '../hosted-event.svelte';

  const { table, report }: { table: Place; report: Report } = $props();
  const { id } = getHostedEvent().event.state;
  const query = $derived({
    id,
    draw: table.draw,
    table: String(table.table + 1),
    phone: report.phone,
  });
</script>

{#if report.sheet}<a class="button plain" href={address('/event/sheet', query)}>
    {t.openSheet}
  </a>{/if}
