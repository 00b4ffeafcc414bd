<script lang="ts">
  import { playerColour } from '$lib/ui/kit/controls/colours';

  const PIECES = 18;
</script>

<div aria-hidden="true">
  {#each { length: PIECES }, piece}
    <i
      style:background={playerColour(piece)}
      style:--across={(piece + 0.5) / PIECES}
      style:--lag={((piece * 7) % PIECES) / PIECES}
    ></i>
  {/each}
</div>

<style>
  div {
    position: absolute;
    z-index: 1;
    inset: 0 0 auto;
    height: 45dvh;
    overflow: hidden;
    pointer-events: none;
  }

  /* Unseen unless it is falling, so that nothing shows where motion is turned off. */
  i {
    position: absolute;
    top: -12px;
    left: calc(var(--across) * 96%);
    width: 10px;
    height: 10px;
    border-radius: 25%;
    opacity: 0;
    animation: fall 1.1s calc(var(--lag) * 0.5s) ease-in;
  }

  @keyframes fall {
    from,
    60% {
      opacity: 1;
    }

    to {
      translate: calc((var(--lag) - 0.5) * 60px) 44dvh;
      rotate: calc(180deg + var(--lag) * 540deg);
    }
  }
</style>
