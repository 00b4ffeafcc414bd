<script lang="ts">
  import type { HTMLAnchorAttributes } from 'svelte/elements';
  import { gameAddress } from '../navigation/addresses';
  import { returnToGame } from '../navigation/history-steps';

  /** Leads back to a game from one of its side screens, and leaves no step in the history. */
  const { id, children, ...attributes }: HTMLAnchorAttributes & { id: string } = $props();

  function onclick(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    void returnToGame(id);
  }
</script>

<a href={gameAddress(id)} {onclick} {...attributes}>{@render children?.()}</a>
