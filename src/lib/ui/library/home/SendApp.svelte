<script lang="ts">
  import t from '$messages/home';
  import shell from '$messages/shell';
  import Dialog from '$lib/ui/kit/controls/Dialog.svelte';
  import OnDemand from '$lib/ui/app/shell/OnDemand.svelte';

  let isOpen = $state(false);
</script>

<button class="button" onclick={() => (isOpen = true)}>{t.send.title}</button>
{#if isOpen}
  <Dialog title={t.send.title} onclose={() => (isOpen = false)}>
    <OnDemand load={() => import('./AppLink.svelte')} failure={shell.notLoaded.text}>
      {#snippet children({ default: AppLink })}<AppLink />{/snippet}
    </OnDemand>
  </Dialog>
{/if}
