<script lang="ts" module>
  export type PlayDialog =
    | 'menu'
    | 'settings'
    | 'help'
    | 'invite'
    | 'end'
    | 'advice'
    | 'picture'
    | { player: PlayerId }
    | null;
</script>

<script lang="ts">
  import type { PlayerId } from '$lib/game/record/record';
  import { ActiveGame } from '$lib/storage/play/active-game.svelte';
  import AdviceDialog from '../advice/AdviceDialog.svelte';
  import { CurrentAdvice } from '../advice/current-advice.svelte';
  import PictureDialog from '../result/PictureDialog.svelte';
  import PlayerTurns from '../standings/PlayerTurns.svelte';
  import EndDialog from '../seats/EndDialog.svelte';
  import { getFeatures } from '../session/features';
  import GameMenu from './GameMenu.svelte';
  import GameSettings from './GameSettings.svelte';
  import HelpDialog from './HelpDialog.svelte';
  import type { Session } from '../session/session.svelte';

  interface Props {
    open: PlayDialog;
    active: ActiveGame;
    session: Session;
    currentAdvice: CurrentAdvice;
  }

  let { open = $bindable(), active, session, currentAdvice }: Props = $props();
  const { sharing } = getFeatures();
  const onclose = (): null => (open = null);
</script>

{#if open === 'menu'}
  <GameMenu {active} {onclose} onopen={(dialog) => (open = dialog)} />
{:else if open === 'settings'}
  <GameSettings {active} {onclose} />
{:else if open === 'invite'}
  {#if sharing}<sharing.Invite {active} {onclose} />{/if}
{:else if open === 'end'}
  <EndDialog {active} ondone={onclose} {onclose} />
{:else if open === 'help'}
  <HelpDialog {onclose} />
{:else if open === 'advice'}
  <AdviceDialog {currentAdvice} {session} {onclose} />
{:else if open === 'picture'}
  <PictureDialog game={active.game} state={session.state} {onclose} />
{:else if open}
  <PlayerTurns id={active.game.id} state={session.state} player={open.player} {onclose} />
{/if}
