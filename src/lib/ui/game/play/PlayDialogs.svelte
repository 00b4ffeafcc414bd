<script lang="ts" module>
  export type PlayDialog =
    | 'menu'
    | 'settings'
    | 'help'
    | 'invite'
    | 'end'
    | 'advice'
    | 'share'
    | { player: PlayerId }
    | { seq: number }
    | null;
</script>

<script lang="ts">
  import type { PlayerId } from '$lib/game/record/record';
  import { turnLines } from '$lib/game/replay/state';
  import type { ActiveGame } from '$lib/storage/play/active-game.svelte';
  import t from '$messages/share';
  import shell from '$messages/shell';
  import OnDemand from '$lib/ui/app/shell/OnDemand.svelte';
  import Dialog from '$lib/ui/kit/controls/Dialog.svelte';
  import AdviceDialog from '../advice/AdviceDialog.svelte';
  import type { CurrentAdvice } from '../advice/current-advice.svelte';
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
  const seq = $derived(typeof open === 'object' && open && 'seq' in open ? open.seq : null);
  const fixed = $derived(
    seq === null ? undefined : turnLines(session.state).find((line) => line.seq === seq),
  );

  // Another phone can take back the turn that is being fixed.
  $effect(() => {
    if (seq !== null && !fixed) onclose();
  });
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
{:else if open === 'share'}
  <Dialog title={t.title} {onclose}>
    <OnDemand load={() => import('../result/ShareOptions.svelte')} failure={shell.notLoaded.text}>
      {#snippet children({ default: ShareOptions })}<ShareOptions game={active.game} />{/snippet}
    </OnDemand>
  </Dialog>
{:else if open && 'player' in open}
  <PlayerTurns
    id={active.game.id}
    state={session.state}
    player={open.player}
    onfix={(seq) => (open = { seq })}
    {onclose}
  />
{:else if fixed}
  <OnDemand load={() => import('../corrections/FixScore.svelte')} failure={shell.notLoaded.text}>
    {#snippet children({ default: FixScore })}<FixScore {active} line={fixed} {onclose} />{/snippet}
  </OnDemand>
{/if}
