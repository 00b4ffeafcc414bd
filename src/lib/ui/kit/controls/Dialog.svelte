<script lang="ts" module>
  /** Where focus is about to go back to. A dialog that takes another's place inherits it. */
  let returningTo: Element | null = null;
</script>

<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import t from '$messages/common';
  import { enterDialog } from '../navigation/history-steps';
  import Icon from './Icon.svelte';

  const { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } =
    $props();
  const id = $props.id();

  function show(dialog: HTMLDialogElement): () => void {
    const opener = returningTo ?? document.activeElement;
    dialog.showModal();
    const leave = untrack(() => enterDialog(() => onclose()));
    return () => {
      leave();
      // A dialog that is removed, not closed, hands focus back to nobody.
      returningTo = opener;
      queueMicrotask(() => {
        returningTo = null;
        if (opener instanceof HTMLElement) opener.focus();
      });
    };
  }

  // By click and not by `closedby`, so that the guard against double taps sees it first.
  function closeOnBackdrop({ target, currentTarget }: MouseEvent): void {
    if (target === currentTarget) onclose();
  }
</script>

<dialog {@attach show} {onclose} onclick={closeOnBackdrop} aria-labelledby={id}>
  <div class="title">
    <h2 {id} class="grow" tabindex="-1">{title}</h2>
    <button class="button plain" aria-label={t.close} onclick={onclose}>
      <Icon name="close" />
    </button>
  </div>
  <div class="stack content">{@render children()}</div>
</dialog>

<style>
  dialog {
    width: min(100% - 0.5rem, 30rem);
    max-width: none;
    max-height: calc(100dvh - 0.5rem);
    padding: 0;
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
    padding: 4px 4px 4px 12px;
  }

  h2 {
    padding-block: 6px;
  }

  .content {
    padding: 0 12px 12px;
  }
</style>
