<script lang="ts">
  import type { Face } from '$lib/scoring/dice';
  import Dice from '../dice/Dice.svelte';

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
    <b>{title}</b>
    {#if detail}<small>{detail}</small>{/if}
  </p>
  {#if faces.length > 0}<Dice {faces} size="var(--banner-dice, 16px)" />{/if}
</div>

<style>
  .banner {
    display: flex;

    align-items: center;
    gap: 0 0.4em;
    min-height: var(--row);
    padding: 0 0.65em;
    border-radius: var(--radius);
    background: var(--surface);
    font-size: calc(var(--status-size) * 1.1);
    line-height: 1.15;
  }

  p {
    display: grid;
    overflow-wrap: anywhere;
  }

  small {
    font-size: 0.84em;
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
