<script lang="ts">
  import t from '$messages/home';
  import shell from '$messages/shell';
  import Dialog from '../common/Dialog.svelte';

  let isOpen = $state(false);
</script>

<button class="button" onclick={() => (isOpen = true)}>{t.send.title}</button>
{#if isOpen}
  <Dialog title={t.send.title} onclose={() => (isOpen = false)}>
    {#await import('./AppLink.svelte') then { default: AppLink }}
      <AppLink />
    {:catch}
      <p role="alert">{shell.notLoaded.text}</p>
    {/await}
  </Dialog>
{/if}
