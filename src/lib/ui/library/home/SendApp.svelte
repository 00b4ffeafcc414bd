<script lang="ts">
  import QrCode from '@lucide/svelte/icons/qr-code';
  import t from '$messages/home';
  import shell from '$messages/shell';
  import Dialog from '$lib/ui/kit/controls/Dialog.svelte';
  import OnDemand from '$lib/ui/app/shell/OnDemand.svelte';
  import ListRow from '$lib/ui/kit/controls/ListRow.svelte';

  let isOpen = $state(false);
</script>

<ListRow icon={QrCode} title={t.send.title} onclick={() => (isOpen = true)} />
{#if isOpen}
  <Dialog title={t.send.title} onclose={() => (isOpen = false)}>
    <OnDemand load={() => import('./AppLink.svelte')} failure={shell.notLoaded.text}>
      {#snippet children({ default: AppLink })}<AppLink />{/snippet}
    </OnDemand>
  </Dialog>
{/if}
