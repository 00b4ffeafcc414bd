<script lang="ts">
  import type { Snippet } from 'svelte';
  import t from '$messages/common';
  import Dialog from './Dialog.svelte';

  /** Asks before something that is hard to take back. The safe answer is the loud one. */
  interface Props {
    title: string;
    /** The names of the two answers. */
    yes: string;
    no?: string;
    onyes: () => void;
    /** If it differs from closing the dialog. */
    onno?: () => void;
    onclose: () => void;
    children: Snippet;
  }

  const { title, yes, no = t.cancel, onyes, onclose, onno = onclose, children }: Props = $props();
</script>

<Dialog {title} {onclose}>
  {@render children()}
  <button class="button primary" data-once onclick={() => onno()}>{no}</button>
  <button class="button problem" data-once onclick={() => onyes()}>{yes}</button>
</Dialog>
