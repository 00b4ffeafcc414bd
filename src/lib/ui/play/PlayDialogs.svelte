<script lang="ts" module>
  export type PlayDialog = 'menu' | 'help' | 'advice' | null;
</script>

<script lang="ts">
  import { LiveGame } from '$lib/storage/play/live-game.svelte';
  import AdviceDialog from './AdviceDialog.svelte';
  import GameMenu from './GameMenu.svelte';
  import HelpDialog from './HelpDialog.svelte';
  import { LiveAdvice } from './live-advice.svelte';
  import { Session } from './session.svelte';

  interface Props {
    open: PlayDialog;
    live: LiveGame;
    session: Session;
    liveAdvice: LiveAdvice;
  }

  let { open = $bindable(), live, session, liveAdvice }: Props = $props();
  const onclose = (): null => (open = null);
</script>

{#if open === 'menu'}
  <GameMenu {live} {onclose} onhelp={() => (open = 'help')} />
{:else if open === 'help'}
  <HelpDialog {onclose} />
{:else if open === 'advice'}
  <AdviceDialog {liveAdvice} {session} {onclose} />
{/if}
