<script lang="ts">
  import { onMount } from 'svelte';
  import type { Game } from '$lib/game/record/record';
  import t from '$messages/camera';
  import Drawn from '$lib/ui/kit/dice/Drawn.svelte';
  import type { Pad } from '$lib/ui/game/pad/pad.svelte';
  import PhotoInput from '$lib/ui/kit/controls/PhotoInput.svelte';
  import DeviceButtons from './DeviceButtons.svelte';
  import { Scanner } from './scanner.svelte';
  import { panelStatus } from './panel-status';
  import { ThrowEntry } from './throw-entry.svelte';
  import ThrowQuestion from './ThrowQuestion.svelte';
  import Viewfinder from './Viewfinder.svelte';

  const { pad, game }: { pad: Pad; game: Game } = $props();
  const entry = new ThrowEntry(
    () => pad,
    () => game,
  );
  const scanner = new Scanner((detection) => entry.considerVideo(detection));
  const { question, inPlay } = $derived(entry);
  const { detection, failure } = $derived(scanner);
  const { noVideo, wantedLens } = $derived(scanner.device);
  let isHidden = $state(document.hidden);
  /** Another phone can move the game on while this one is away taking the photo. */
  let openedAt: string | null = null;

  async function readPhoto(file: File): Promise<void> {
    const moment = openedAt ?? entry.moment;
    openedAt = null;
    const read = await scanner.readPhoto(file);
    if (read) entry.considerPhoto(read, moment);
  }

  $effect(() => entry.follow());
  onMount(() => {
    pad.isFilmed = true;
    return () => {
      pad.isFilmed = false;
      scanner.close();
      entry.leave();
    };
  });
</script>

<svelte:document onvisibilitychange={() => (isHidden = document.hidden)} />

<section class="camera" aria-label={t.panel}>
  <!-- The camera is held only while the viewfinder is there. -->
  {#if !noVideo && !failure && !isHidden}
    {#key wantedLens}<Viewfinder {scanner} />{/key}
    {#if !question}<DeviceButtons device={scanner.device} />{/if}
  {/if}
  {#if question && inPlay.ok}
    <div class="over"><ThrowQuestion {entry} {question} inPlay={inPlay.value} /></div>
  {:else}
    <div class="beside">
      <p role="status"><Drawn text={panelStatus(scanner, entry)} /></p>
      <div class="row">
        {#if noVideo}
          <PhotoInput
            label={t.photo}
            opensCamera
            onopen={() => (openedAt = entry.moment)}
            onphoto={readPhoto}
          />
        {/if}
        {#if noVideo ? noVideo !== 'insecure' : failure}
          <button class="button" onclick={() => scanner.retry()}>{t.retry}</button>
        {:else if detection && !noVideo}
          <button class="button" disabled={!inPlay.ok} onclick={() => entry.check(detection)}>
            {t.check}
          </button>
        {:else}
          <small class="muted">{t.privacy}</small>
        {/if}
      </div>
    </div>
  {/if}
</section>

<style>
  .camera {
    --height: clamp(174px, 27.5dvh, 280px);

    position: relative;
    display: flex;
    height: var(--height);
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--surface);
    container-type: inline-size;
  }

  .beside {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    padding: 6px 8px 8px;
    font-size: calc(var(--status-size) * 1.08);
    line-height: 1.3;
  }

  p {
    align-self: center;
  }

  .row > :global(*) {
    flex-grow: 1;
    padding-inline: 4px;
  }

  /* Over the video and not instead of it, so that a die that was hidden can still be seen. */
  .over {
    position: absolute;
    inset: 0;
  }

  @container (min-width: 36rem) {
    .over {
      position: relative;
      flex: 1 0 21rem;
    }
  }
</style>
