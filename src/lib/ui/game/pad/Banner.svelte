<script lang="ts">
  import type { Face } from '$lib/scoring/dice';
  import Dice from '$lib/ui/kit/dice/Dice.svelte';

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
    font-size: max(var(--caption), 0.84em);
  }

  .farkle {
    background: var(--red);
    color: #fff;
    animation: shake 0.35s;
  }

  .gold {
    background: var(--gold);
    color: var(--pip);
    animation: arrive 0.45s cubic-bezier(0.2, 1.4, 0.4, 1);
  }

  @keyframes arrive {
    from {
      scale: 0.85;
    }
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
