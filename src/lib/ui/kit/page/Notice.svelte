<script lang="ts">
  import type { Snippet } from 'svelte';

  const {
    text,
    urgent = false,
    children,
  }: { text: string; urgent?: boolean; children?: Snippet } = $props();
</script>

<div class={['notice no-print', { urgent }]} role={urgent ? 'alert' : 'status'}>
  <p>{text}</p>
  {@render children?.()}
</div>

<style>
  .notice {
    --tonal: var(--ivory);
    --surface: var(--ivory);
    --ink: var(--pip);

    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.25rem 0.5rem;
    padding: max(0.2rem, env(safe-area-inset-top)) 0.75rem 0.2rem;
    background: var(--gold);
    color: var(--pip);
    font-size: var(--text-label);
    font-weight: 600;
    line-height: 1.2;
  }

  .urgent {
    background: var(--red);
    color: #fff;
  }

  p {
    flex: 1 1 9rem;
  }
</style>
