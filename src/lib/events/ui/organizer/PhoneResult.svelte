<script lang="ts">
  import type { Snippet } from 'svelte';
  import t from '$messages/organizer';
  import type { Report } from '../../record';
  import { placeOf, type Table } from '../../state';
  import { scoresText } from '../event-text';
  import { getHostedEvent } from '../hosted-event.svelte';
  import SheetLink from './SheetLink.svelte';

  /** A phone's result that is not being counted, with the means to count it. */
  const { table, report, children }: { table: Table; report: Report; children?: Snippet } =
    $props();
  const { event } = getHostedEvent();
  const scores = $derived(scoresText(report.lines));
</script>

<div role="group" aria-label={scores}>
  <p>{scores}</p>
  <div class="row">
    <button
      class="button"
      data-once
      onclick={() => event.add({ kind: 'accept', ...placeOf(table), phone: report.phone })}
    >
      {t.useThese}
    </button>
    {@render children?.()}
    <SheetLink {table} {report} />
  </div>
</div>

<style>
  p {
    margin-bottom: var(--space-2);
  }
</style>
