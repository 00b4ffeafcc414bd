<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dice from '../dice/Dice.svelte';

  const { heading, text, children }: { heading: string; text: string; children?: Snippet } =
    $props();
</script>

<section class="card">
  <span aria-hidden="true"><Dice faces={[2, 3, 4, 6]} size="2.25rem" /></span>
  <h2>{heading}</h2>
  <p>{text}</p>
  {#if children}<div class="row">{@render children()}</div>{/if}
</section>

<style>
  section {
    padding-block: 2rem;
    text-align: center;
  }

  .row {
    justify-content: center;
  }
</style>
