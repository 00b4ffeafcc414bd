<script lang="ts">
  import type { Face } from '$lib/scoring/dice';
  import Dice from '../common/Dice.svelte';

  interface Props {
    tone: 'plain' | 'farkle' | 'gold';
    title: string;
    detail?: string | null;
    faces?: Face[];
  }

  const { tone, title, detail, faces = [] }: Props = $props();
</script>

<div class="banner {tone}">
  <p class="grow">
    <b class="clip">{title}</b>
    {#if detail}<small class="clip">{detail}</small>{/if}
  </p>
  {#if faces.length > 0}<Dice {faces} size="1.1em" />{/if}
</div>

<style>
  .banner {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.4em;
    min-height: 2.75em;
    padding: 0 0.65em;
    border-radius: var(--radius);
    background: var(--surface);
    line-height: 1.2;
  }

  p {
    display: grid;
    flex-basis: 8em;
  }

  .farkle {
    background: var(--red);
    color: #fff;
    animation: shake 0.35s;
  }

  .gold {
    background: var(--gold);
    color: var(--pip);
  }

  @keyframes shake {
    20%,
    60% {
      translate: -5px;
    }

    40%,
    80% {
      translate: 5px;
    }
  }
</style>
