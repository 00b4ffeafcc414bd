<script lang="ts">
  import t from '$messages/live';
  import Toggle from '$lib/ui/kit/controls/Toggle.svelte';
  import { sharing } from './sharing.svelte';

  /** In set-up, says what a new game means for the table that this phone is at. */
  let { on = $bindable() }: { on: boolean } = $props();
  const view = $derived(sharing.rooms?.screen.view);
</script>

{#if view?.role === 'keeper'}
  <div class="card">
    <Toggle label={t.keep.label({ count: view.guests })} bind:on />
    <p class="muted" role="status">{on ? t.keep.on : t.keep.off}</p>
  </div>
{:else if view && !view.endReason}
  <p class="card">{t.keep.guest}</p>
{/if}
