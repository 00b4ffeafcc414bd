<script lang="ts" module>
  /** Where focus is about to go back to. A dialog that takes another's place inherits it. */
  let returningTo: Element | null = null;
</script>

<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { untrack, type Snippet } from 'svelte';
  import t from '$messages/common';
  import { enterDialog } from '../navigation/history-steps';

  interface Props {
    title: string;
    /** A quieter line under the title. */
    detail?: string | null;
    onclose: () => void;
    children: Snippet;
  }

  const { title, detail, onclose, children }: Props = $props();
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
    <div class="grow">
      <h2 {id} tabindex="-1">{title}</h2>
      {#if detail}<p class="muted">{detail}</p>{/if}
    </div>
    <button class="button plain" aria-label={t.close} onclick={onclose}>
      <X />
    </button>
  </div>
  <div class="stack content">{@render children()}</div>
</dialog>

<style>
  dialog {
    width: min(100%, 30rem);
    max-width: none;
    max-height: calc(100dvh - var(--space-3));
    padding: 0;
    border: 0;
    border-radius: var(--space-5);
    background: var(--page);
    color: var(--ink);
    overscroll-behavior: contain;
  }

  /* On a phone it is a sheet at the foot of the screen, within the thumb's reach. */
  @media (max-width: 36em), (max-height: 30em) {
    dialog {
      width: min(100%, 44rem);
      margin-bottom: 0;
      border-radius: var(--space-5) var(--space-5) 0 0;
      animation: appear 0.12s;
    }
  }

  @keyframes appear {
    from {
      opacity: 0.6;
    }
  }

  dialog::backdrop {
    background: #04130eb3;
  }

  .title {
    display: flex;
    align-items: center;
    padding: var(--space-2) var(--space-1) var(--space-1) var(--space-4);
  }

  .title .button {
    color: inherit;
  }

  .grow {
    padding-block: var(--space-1);
  }

  .content {
    padding: 0 var(--space-4) max(var(--space-4), env(safe-area-inset-bottom));
  }
</style>
