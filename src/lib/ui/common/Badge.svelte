<script lang="ts">
  import { playerColour } from './colours';

  const { arrival, text }: { arrival: number; text: string | number } = $props();
</script>

<span style:background={playerColour(arrival)}>{text}</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    min-width: 1.4em;
    height: 1.4em;
    border-radius: 1em;
    color: var(--pip);
    font-size: 0.85em;
    font-weight: 700;
    line-height: 1;
  }
</style>
