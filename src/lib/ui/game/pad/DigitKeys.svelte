<script lang="ts">
  const DIGITS = ['1', '2', '3', '00', '4', '5', '6', '50', '7', '8', '9', '0'];

  /** The digits, for a grid of four columns whose last has two other keys at its foot. */
  const { ondigits }: { ondigits: (digits: string) => void } = $props();
</script>

{#each DIGITS as digits (digits)}
  <button
    data-repeats
    class={['ivory figure', { zero: digits === '0' }]}
    onclick={() => ondigits(digits)}
  >
    {digits}
  </button>
{/each}

<style>
  button {
    font-size: var(--text-figure);
  }

  button:active {
    opacity: 0.7;
  }

  .zero {
    grid-column: span 3;
  }
</style>
