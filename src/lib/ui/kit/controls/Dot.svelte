<script lang="ts">
  import { playerColour } from './colours';

  /** A player's colour. `rank` is drawn in it: their place in the standings, or at the table. */
  const { colour, rank }: { colour: number; rank?: number } = $props();
</script>

<span class={{ ranked: rank }} style:background={playerColour(colour)}>{rank}</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 0.7em;
    height: 0.7em;
    border-radius: 1em;
    box-shadow: 0 0 0 1px #0003;
    color: var(--pip);
    font-weight: 700;
    line-height: 1;
  }

  .ranked {
    width: auto;
    min-width: var(--rank-size, 1.65em);
    height: var(--rank-size, 1.65em);
    font-size: max(var(--text-small), 0.8em);
  }
</style>
