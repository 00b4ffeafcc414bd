<script lang="ts" module>
  export type PlayDialog =
    'menu' | 'help' | 'invite' | 'end' | 'advice' | 'picture' | { player: PlayerId } | null;
</script>

<script lang="ts">
  import type { PlayerId } from '$lib/game/record/record';
  import { LiveGame } from '$lib/storage/play/live-game.svelte';
  import AdviceDialog from '../advice/AdviceDialog.svelte';
  import { LiveAdvice } from '../advice/live-advice.svelte';
  import PictureDialog from '../result/PictureDialog.svelte';
  import PlayerTurns from '../standings/PlayerTurns.svelte';
  import EndDialog from '../table/EndDialog.svelte';
  import { getFeatures } from './features';
  import GameMenu from './GameMenu.svelte';
  import HelpDialog from './HelpDialog.svelte';
  import type { Session } from './session.svelte';

  interface Props {
    open: PlayDialog;
    live: LiveGame;
    session: Session;
    liveAdvice: LiveAdvice;
  }

  let { open = $bindable(), live, session, liveAdvice }: Props = $props();
  const { sharing } = getFeatures();
  const onclose = (): null => (open = null);
</script>

{#if open === 'menu'}
  <GameMenu
    {live}
    {onclose}
    onhelp={() => (open = 'help')}
    oninvite={sharing && (() => (open = 'invite'))}
    onend={() => (open = 'end')}
  />
{:else if open === 'invite'}
  {#if sharing}<sharing.Invite {live} {onclose} />{/if}
{:else if open === 'end'}
  <EndDialog {live} ondone={onclose} {onclose} />
{:else if open === 'help'}
  <HelpDialog {onclose} />
{:else if open === 'advice'}
  <AdviceDialog {liveAdvice} {session} {onclose} />
{:else if open === 'picture'}
  <PictureDialog game={live.game} state={session.state} {onclose} />
{:else if open}
  <PlayerTurns id={live.game.id} state={session.state} player={open.player} {onclose} />
{/if}
