<script lang="ts">
  const PATHS = {
    farkle: 'M-2.5-2.5l5 5m0-5l-5 5',
    penalty: 'M-4.5-3.5h9l-4.5 8z',
    lead: 'M0-5l5 5-5 5-5-5z',
  };

  const { kind, x, y }: { kind: keyof typeof PATHS; x: number; y: number } = $props();
</script>

<path class={kind} d={PATHS[kind]} transform="translate({x} {y})" />

<style>
  path {
    fill: none;
    stroke: var(--ivory);
    stroke-width: 1.5;
  }

  .penalty {
    fill: var(--red);
  }
</style>
