<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { OpenEvent } from '../store/open-event.svelte';
  import { HostedEvent, setHostedEvent } from './hosted-event.svelte';

  /** Runs an event for as long as it is shown, and hands it to all that is inside. */
  const { event, children }: { event: OpenEvent; children: Snippet } = $props();

  setHostedEvent(untrack(() => new HostedEvent(event)));
</script>

{@render children()}
