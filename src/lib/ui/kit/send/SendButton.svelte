<script lang="ts">
  import Share from '@lucide/svelte/icons/share';
  import { absolute } from '../navigation/addresses';
  import Dialog from '../controls/Dialog.svelte';
  import ListRow from '../controls/ListRow.svelte';
  import Outgoing from './Outgoing.svelte';

  /** A row of a list, which offers an address as a link to send. */
  const { label, path }: { label: string; path: string } = $props();
  let open = $state(false);
</script>

<ListRow icon={Share} title={label} onclick={() => (open = true)} />
{#if open}
  <Dialog title={label} onclose={() => (open = false)}>
    <Outgoing kind="link" text={absolute(path)} />
  </Dialog>
{/if}
