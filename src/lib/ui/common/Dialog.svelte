<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  const { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } =
    $props();
  const id = $props.id();

  function show(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    // A dialog that is removed, not closed, hands focus back to nobody.
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
  }
</script>

<dialog {@attach show} {onclose} closedby="any" aria-labelledby={id}>
  <div class="title">
    <h2 {id} class="grow">{title}</h2>
    <button class="button plain" aria-label="Close" onclick={onclose}><Icon name="close" /></button>
  </div>
  <div class="stack">{@render children()}</div>
</dialog>

<style>
  dialog {
    width: min(100% - 0.5rem, 30rem);
    max-width: none;
    max-height: calc(100dvh - 0.5rem);
    padding: 4px 12px 12px;
    border: 1px solid var(--line);
    border-radius: 1rem;
    background: var(--page);
    color: var(--ink);
    overscroll-behavior: contain;
  }

  @media (max-height: 30em) {
    dialog {
      width: min(100% - 0.5rem, 44rem);
    }
  }

  dialog::backdrop {
    background: #000000a6;
  }

  .title {
    display: flex;
    align-items: center;
    margin-bottom: 0.25rem;
  }
</style>
