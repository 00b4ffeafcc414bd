<script lang="ts">
  import { encode } from 'uqr';

  const { text, label }: { text: string; label: string } = $props();
  const { data, size } = $derived(encode(text, { border: 3, ecc: 'M' }));
  const modules = $derived(
    data
      .flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])))
      .join(''),
  );
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label={label}><path d={modules} /></svg>

<style>
  /* Dark on light in either theme, since some cameras cannot read a negative. */
  svg {
    width: min(100%, var(--qr-size, 164px));
    border-radius: 0.5rem;
    background: #fff;
    fill: #000;
    forced-color-adjust: none;
    shape-rendering: crispEdges;
  }
</style>
