<script lang="ts">
  import Flashlight from '@lucide/svelte/icons/flashlight';
  import SwitchCamera from '@lucide/svelte/icons/switch-camera';
  import t from '$messages/camera';
  import type { CameraDevice } from './device.svelte';

  const { device }: { device: CameraDevice } = $props();
</script>

<div class="buttons">
  {#if device.lenses.length > 1}
    <button class="button" aria-label={t.lens} title={t.lens} onclick={() => device.changeLens()}>
      <SwitchCamera />
    </button>
  {/if}
  {#if device.isTorchOn !== null}
    <button
      class="button"
      aria-label={t.torch}
      title={t.torch}
      aria-pressed={device.isTorchOn}
      onclick={() => device.toggleTorch()}
    >
      <Flashlight />
    </button>
  {/if}
</div>

<style>
  .buttons {
    position: absolute;
    bottom: 4px;
    left: 4px;
    z-index: 1;
    display: flex;
    gap: 4px;
  }

  .button {
    width: 44px;
    min-height: 44px;
    padding: 0;
    border-radius: 50%;
    opacity: 0.85;
  }
</style>
