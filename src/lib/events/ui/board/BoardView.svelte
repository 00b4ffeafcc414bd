<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { Board } from '../../board';
  import type { Card } from '../../cards';
  import { wakeAudioOnTaps } from '$lib/ui/kit/device/sounds.svelte';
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
    /** The cards whose games this phone has scored to the end. */
    played?: Card[];
    back: { href: string; label: string };
  }

  const { board, link, problem = null, played = [], back }: Props = $props();
  // An old projector is 800 × 600, and a phone on its side is never as high.
  const isLarge = new MediaQuery(
    '(min-width: 40em) and (min-height: 28em) and (orientation: landscape)',
  );

  wakeAudioOnTaps(() => true);
</script>

<svelte:head><title>{dotted([eventName(board), t.title])}</title></svelte:head>

{#if isLarge.current}
  <WallBoard {board} {link} {problem} {back} />
{:else}
  <PhoneBoard {board} {problem} {played} {back} />
{/if}
