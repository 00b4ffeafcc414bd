<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { Board } from '../../board';
  import { dotted } from '$lib/words/locale';
  import t from '$messages/eventBoard';
  import { eventName } from '../event-text';
  import WallBoard from './WallBoard.svelte';
  import PhoneBoard from './PhoneBoard.svelte';

  interface Props {
    board: Board;
    /** Where a phone finds this board, if one can. */
    link: string | null;
    problem?: string | null;
  }

  const { board, link, problem = null }: Props = $props();
  const isLarge = new MediaQuery(
    '(min-width: 56em) and (min-height: 30em) and (orientation: landscape)',
  );
</script>

<svelte:head><title>{dotted([eventName(board), t.title])}</title></svelte:head>

{#if isLarge.current}<WallBoard {board} {link} {problem} />{:else}<PhoneBoard
    {board}
    {problem}
  />{/if}
