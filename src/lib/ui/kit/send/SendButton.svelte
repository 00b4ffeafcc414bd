<script lang="ts">
  import { absolute } from '../navigation/addresses';
  import Dialog from '../controls/Dialog.svelte';
  import Outgoing from './Outgoing.svelte';

  const { label, path }: { label: string; path: string } = $props();
  let open = $state(false);
</script>

<button type="button" class="button" onclick={() => (open = true)}>{label}</button>
{#if open}
  <Dialog title={label} onclose={() => (open = false)}>
    <Outgoing kind="link" text={absolute(path)} />
  </Dialog>
{/if}
