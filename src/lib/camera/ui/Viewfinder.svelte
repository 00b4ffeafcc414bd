<script lang="ts">
  import type { Scanner } from './scanner.svelte';

  /** An outline is this many edges wide, which takes in a die however it is turned. */
  const OUTLINE = 1.6;

  const { scanner }: { scanner: Scanner } = $props();
  const { detection } = $derived(scanner);
  let videoWidth = $state(0);
  let videoHeight = $state(0);
  const percent = (part: number, whole: number): string => `${(100 * part) / whole}%`;
</script>

<div class="viewfinder" aria-hidden="true" style:--shape={videoWidth / videoHeight || 4 / 3}>
  <div class="picture">
    <video
      autoplay
      muted
      playsinline
      bind:videoWidth
      bind:videoHeight
      {@attach (video) => scanner.watch(video)}
    ></video>
    {#if detection}
      {#each detection.dice as die, index (index)}
        <span
          class={['outline', { unsure: !die.isSure }]}
          style:left={percent(die.x, detection.width)}
          style:top={percent(die.y, detection.height)}
          style:width={percent(die.edge * OUTLINE, detection.width)}
        >
          <b>{die.face}</b>
        </span>
      {/each}
    {/if}
  </div>
</div>

<style>
  /* The whole of the camera's picture is shown, since all of it is read. */
  .viewfinder {
    display: grid;
    grid-area: 2 / 1 / 5 / 4;
    place-items: center;
    overflow: hidden;
    border-radius: var(--radius);
    background: #000;
  }

  .picture {
    position: relative;
    width: min(var(--height) * var(--shape), 100%);
    aspect-ratio: var(--shape);
  }

  video {
    position: absolute;
    width: 100%;
    height: 100%;
  }

  .outline {
    --colour: var(--player-3);

    position: absolute;
    aspect-ratio: 1;
    border: 2px solid var(--colour);
    border-radius: 25%;
    translate: -50% -50%;
  }

  .unsure {
    --colour: var(--gold);

    border-style: dashed;
  }

  /* A figure and not a drawn die, which among real dice would look like one more. */
  b {
    position: absolute;
    z-index: 1;
    top: -0.6em;
    right: -0.6em;
    width: 1.1em;
    border-radius: 50%;
    background: var(--colour);
    color: var(--pip);
    font-size: var(--text-small);
    line-height: 1.1;
    text-align: center;
  }
</style>
