<script lang="ts">
  const PATHS = {
    farkle: 'M-3.5-3.5l7 7m0-7l-7 7',
    penalty: 'M-6-5h12l-6 11z',
    lead: 'M0-7l7 7-7 7-7-7z',
  };

  const { kind, x, y }: { kind: keyof typeof PATHS; x: number; y: number } = $props();
</script>

<path class={kind} d={PATHS[kind]} transform="translate({x} {y})" />

<style>
  path {
    fill: none;
    stroke: var(--ivory);
    stroke-width: 1.75;
  }

  .penalty {
    fill: var(--red);
  }
</style>
