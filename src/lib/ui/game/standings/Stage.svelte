<script lang="ts">
  import { stageDetail, stageText } from '$lib/words/stage';
  import { getFeatures } from '../session/features';
  import type { Session } from '../session/session.svelte';

  /** How far the game has got. */
  const { session }: { session: Session } = $props();
  const { sharing } = getFeatures();
  const { state } = $derived(session);
  const isFinal = $derived(state.final !== null && state.up !== null);
  const detail = $derived(stageDetail(state));
</script>

<div>
  <h1 class={{ final: isFinal }}>{stageText(state)}</h1>
  <small>
    {#if sharing && session.isShared}
      <sharing.Status textWhileLive={isFinal ? detail : null} />
    {:else}{detail}{/if}
  </small>
</div>

<style>
  div {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    justify-items: start;
    min-width: 3.4em;
  }

  h1 {
    font-size: var(--text-body);
    line-height: 1.1;
  }

  small {
    max-width: 100%;
    color: var(--muted);
    line-height: 1.1;
    overflow-wrap: anywhere;
  }

  @container beside-keys (max-width: 17em) {
    small {
      display: none;
    }
  }

  .final {
    color: var(--gold);
    transform-origin: left;
    animation: glow 0.6s;
  }

  @keyframes glow {
    40% {
      scale: 1.18;
    }
  }
</style>
