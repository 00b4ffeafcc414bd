<script lang="ts" module>
  // Each pip is a line of no length with a round cap, so that a die is a single path.
  const CENTRE = 'M50 50h0';
  const TWO = 'M73 27h0M27 73h0';
  const FOUR = `${TWO}M27 27h0M73 73h0`;
  const PIPS = [CENTRE, TWO, TWO + CENTRE, FOUR, FOUR + CENTRE, `${FOUR}M27 50h0M73 50h0`];
</script>

<script lang="ts">
  import type { Face } from '$lib/scoring/dice';

  const { face }: { face: Face } = $props();
</script>

<svg viewBox="0 0 100 100" aria-hidden="true" class={['die', { one: face === 1 }]}>
  <path d={PIPS[face - 1]} />
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: 1em;
    height: 1em;
    /* No pip reaches the edge, and a clip for each die would be worked out at each paint. */
    overflow: visible;
    border-radius: 22%;
    background: var(--die-ground, var(--ivory));
    box-shadow: var(--die-edge, 0 0 0 1px #17211c33, 0 0.045em 0 #17211c38);
    stroke: var(--pip);
    stroke-width: 19;
    stroke-linecap: round;
    forced-color-adjust: none;
    print-color-adjust: exact;
  }

  .one {
    stroke: var(--red);
    stroke-width: 26;
  }

  @media print {
    svg {
      border: 1px solid #555;
      box-shadow: none;
    }
  }
</style>
