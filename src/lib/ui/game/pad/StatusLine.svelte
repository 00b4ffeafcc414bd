<script lang="ts">
  import type { TurnStatus } from './turn-status';

  const { status, isSpoken = false }: { status: TurnStatus; isSpoken?: boolean } = $props();
</script>

<p class={isSpoken ? 'spoken' : 'status grow'} role="status">
  <span class={status.tone}>{status.text}</span>
</p>

<style>
  .status {
    padding-inline: 2px;
    color: var(--muted);
    font-size: var(--text-small);
    line-height: 1.1;
  }

  .tip,
  .hot {
    color: var(--accent);
    font-weight: 700;
  }

  .hot {
    display: inline-block;
    transform-origin: left;
    animation: swell 0.5s;
  }

  @keyframes swell {
    40% {
      scale: 1.08;
    }
  }
</style>
