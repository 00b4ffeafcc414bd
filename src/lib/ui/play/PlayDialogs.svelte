<script lang="ts" module>
  export type PlayDialog = 'menu' | 'help' | 'advice' | null;
</script>

<script lang="ts">
  import type { LiveGame } from '$lib/storage/live-game.svelte';
  import AdviceDialog from './AdviceDialog.svelte';
  import type { Counsel } from './counsel.svelte';
  import GameMenu from './GameMenu.svelte';
  import HelpDialog from './HelpDialog.svelte';
  import type { Session } from './session.svelte';

  interface Props {
    open: PlayDialog;
    live: LiveGame;
    session: Session;
    counsel: Counsel;
  }

  let { open = $bindable(), live, session, counsel }: Props = $props();
  const onclose = (): null => (open = null);
</script>

{#if open === 'menu'}
  <GameMenu {live} {onclose} onhelp={() => (open = 'help')} />
{:else if open === 'help'}
  <HelpDialog {onclose} />
{:else if open === 'advice'}
  <AdviceDialog {counsel} {session} {onclose} />
{/if}
