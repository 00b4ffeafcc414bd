<script lang="ts">
  import Camera from '@lucide/svelte/icons/camera';
  import Check from '@lucide/svelte/icons/check';
  import { onMount } from 'svelte';
  import { isCameraOffline, keepCameraOffline } from '$lib/storage/keep-offline';
  import t from '$messages/offline';
  import { updates } from '../updates/updates.svelte';

  let camera = $state<keyof typeof t.camera | null>(null);
  const canDownload = $derived(camera !== null && camera !== 'stored');

  async function download(): Promise<void> {
    camera = 'storing';
    if (await keepCameraOffline()) camera = 'stored';
    // The files of a version that has been replaced may have gone from the host.
    else camera = updates.ready ? 'outdated' : 'failed';
  }

  onMount(async () => {
    camera = (await isCameraOffline()) ? 'stored' : 'missing';
  });
</script>

{#snippet line(text: string, isDone: boolean)}
  <p>
    {#if isDone}<Check />{/if}{text}
  </p>
{/snippet}

<section class="card">
  <h2 class="title">{t.title}</h2>
  <div class="stack" role="status">
    {@render line(t.app[updates.offline], updates.offline === 'stored')}
    {#if updates.offline === 'stored' && camera}
      {@render line(t.camera[camera], camera === 'stored')}
    {/if}
  </div>
  {#if updates.offline === 'stored' && canDownload}
    <button class="button" disabled={camera === 'storing'} onclick={download}>
      <Camera />{t.download}
    </button>
  {/if}
</section>

<style>
  .title {
    font-size: var(--text-body);
  }

  p {
    display: flex;
    gap: var(--space-2);
    font-size: var(--text-label);
  }

  p :global(svg) {
    color: var(--accent);
  }
</style>
