<script lang="ts" module>
  const [NEAR, MIDDLE, FAR] = [27, 50, 73];
  const CENTRE = [[MIDDLE, MIDDLE]];
  const TWO = [
    [FAR, NEAR],
    [NEAR, FAR],
  ];
  const FOUR = [...TWO, [NEAR, NEAR], [FAR, FAR]];
  const PIPS = [
    CENTRE,
    TWO,
    [...TWO, ...CENTRE],
    FOUR,
    [...FOUR, ...CENTRE],
    [...FOUR, [NEAR, MIDDLE], [FAR, MIDDLE]],
  ];
</script>

<script lang="ts">
  import type { Face } from '$lib/scoring/dice';

  const { face }: { face: Face } = $props();
</script>

<svg viewBox="0 0 100 100" aria-hidden="true" class={['die', { one: face === 1 }]}>
  {#each PIPS[face - 1] as [cx, cy], index (index)}
    <circle {cx} {cy} r={face === 1 ? 13 : 9.5} />
  {/each}
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: 1em;
    height: 1em;
    border-radius: 20%;
    background: var(--ivory);
    box-shadow:
      inset 0 -0.06em 0.02em #b9ae9280,
      0 0 0 1px #00000038,
      0 0.05em 0.08em #00000047;
    fill: var(--pip);
    forced-color-adjust: none;
    print-color-adjust: exact;
  }

  .one {
    fill: var(--red);
  }

  @media print {
    svg {
      border: 1px solid #555;
      box-shadow: none;
    }
  }
</style>
