<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { Game } from '$lib/game/record/record';
  import t from '$messages/camera';
  import Drawn from '$lib/ui/kit/dice/Drawn.svelte';
  import type { Pad } from '$lib/ui/game/pad/pad.svelte';
  import PhotoInput from '$lib/ui/kit/controls/PhotoInput.svelte';
  import { Absence } from './absence.svelte';
  import DeviceButtons from './DeviceButtons.svelte';
  import { Scanner } from './scanner.svelte';
  import { panelStatus } from './panel-status';
  import { ThrowEntry } from './throw-entry.svelte';
  import ThrowQuestion from './ThrowQuestion.svelte';
  import Viewfinder from './Viewfinder.svelte';

  const { pad, game, isAskedFor }: { pad: Pad; game: Game; isAskedFor: boolean } = $props();
  const entry = new ThrowEntry(
    () => pad,
    () => game,
  );
  const scanner = new Scanner((detection) => entry.considerVideo(detection));
  const { question, inPlay } = $derived(entry);
  const { detection, failure } = $derived(scanner);
  const { noVideo, wantedLens } = $derived(scanner.device);
  const absence = new Absence(untrack(() => isAskedFor));
  const isPaused = $derived(absence.awaitsTap && !noVideo && !failure);
  const filming = $derived(!noVideo && !failure && !absence.isHidden && !isPaused);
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
      absence.leave();
      scanner.close();
      entry.leave();
    };
  });
</script>

<svelte:document onvisibilitychange={() => absence.noteVisibility()} />

<section class={['camera', { filming }]} aria-label={t.panel}>
  <!-- The camera is held only while the viewfinder is there. -->
  {#if filming}
    {#key wantedLens}<Viewfinder {scanner} />{/key}
    {#if !question}<DeviceButtons device={scanner.device} />{/if}
  {/if}
  {#if question && inPlay.ok}
    <div class="over"><ThrowQuestion {entry} {question} inPlay={inPlay.value} /></div>
  {:else}
    <p role="status">
      <span><Drawn text={isPaused ? t.paused : panelStatus(scanner, entry)} /></span>
    </p>
    <div class="actions">
      {#if noVideo}
        <PhotoInput
          label={t.photo}
          opensCamera
          onopen={() => (openedAt = entry.moment)}
          onphoto={readPhoto}
        />
      {/if}
      {#if isPaused}
        <button class="button" onclick={() => (absence.awaitsTap = false)}>{t.resume}</button>
      {:else if noVideo ? noVideo !== 'insecure' : failure}
        <button class="button" onclick={() => scanner.retry()}>{t.retry}</button>
      {:else if detection && !noVideo}
        <button class="button" disabled={!inPlay.ok} onclick={() => entry.check(detection)}>
          {t.check}
        </button>
      {:else}
        <small class="muted">{t.privacy}</small>
      {/if}
    </div>
  {/if}
</section>

<style>
  /* It takes the first four rows of the keys, and leaves their last column to Undo and Roll on. */
  .camera {
    --height: calc(3 * var(--key) + 2 * var(--gap));

    position: relative;
    display: grid;
    grid-area: 1 / 1 / 5 / 5;
    grid-template: repeat(4, var(--key)) / repeat(4, minmax(0, 1fr));
    gap: var(--gap);
    container-type: inline-size;
    pointer-events: none;
  }

  .camera > :global(*) {
    pointer-events: auto;
  }

  p {
    display: grid;
    align-content: center;
    padding-inline: var(--space-1);
  }

  .camera:not(.filming) p {
    grid-area: 1 / 1 / 3 / 5;
    padding-inline: var(--space-3);
    border-radius: var(--radius);
    background: var(--idle);
    font-size: var(--text-label);
    text-align: center;
  }

  .actions {
    display: grid;
    grid-area: 3 / 1 / 5 / 4;
    gap: var(--gap);
  }

  .actions > :global(*) {
    padding-inline: 2px;
  }

  .filming p {
    grid-area: 1 / 1 / 2 / 4;
    line-height: 1.05;
  }

  .filming :is(p, .button) {
    font-size: var(--text-small);
  }

  .filming .actions {
    grid-area: 1 / 4 / 3 / 5;
    align-items: center;
  }

  .filming .button {
    height: 100%;
  }

  /* Over the video and not instead of it, so that the camera goes on looking. */
  .over {
    position: absolute;
    z-index: 2;
    inset: 0;
  }
</style>
