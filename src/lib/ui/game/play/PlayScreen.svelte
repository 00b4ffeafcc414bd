<script lang="ts" module>
  /** The game whose camera is on. It comes back by itself after a look at another screen. */
  let filmedGame: string | null = null;
</script>

<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { lastTurn } from '$lib/game/entering';
  import { whoPlayed } from '$lib/game/replay/state';
  import type { ActiveGame } from '$lib/storage/play/active-game.svelte';
  import t from '$messages/play';
  import shell from '$messages/shell';
  import AdviceLine from '../advice/AdviceLine.svelte';
  import { CurrentAdvice } from '../advice/current-advice.svelte';
  import { updates } from '$lib/ui/app/updates/updates.svelte';
  import { colourOf } from '$lib/ui/kit/controls/colours';
  import { keepAwake } from '$lib/ui/kit/device/wake-lock';
  import { releaseKeys } from '$lib/ui/kit/input/early-keys';
  import { shortcutOf } from '$lib/ui/kit/input/keys';
  import Keypad from '../pad/Keypad.svelte';
  import Offer from '../pad/Offer.svelte';
  import { pressKey } from '../pad/pad-keys';
  import { Pad } from '../pad/pad.svelte';
  import TurnPanel from '../pad/TurnPanel.svelte';
  import AfterGame from '../result/AfterGame.svelte';
  import Result from '../result/Result.svelte';
  import { Settling } from '../result/settling.svelte';
  import SideSheet from '../sheet/SideSheet.svelte';
  import Notice from '$lib/ui/kit/page/Notice.svelte';
  import GameStandings from '../standings/GameStandings.svelte';
  import { followWithCues } from './cues.svelte';
  import { getFeatures, type CameraParts } from '../session/features';
  import News from '../standings/News.svelte';
  import PlayDialogs, { type PlayDialog } from './PlayDialogs.svelte';
  import PlayHeader from './PlayHeader.svelte';
  import PlayLayout from './PlayLayout.svelte';
  import { Session } from '../session/session.svelte';
  import { noteGame, tipFor } from './tips';

  const { active }: { active: ActiveGame } = $props();
  const features = getFeatures();
  const session = new Session(() => active);
  const pad = new Pad(session);
  const currentAdvice = new CurrentAdvice(session);
  const hasRoom = new MediaQuery(
    '(orientation: landscape) and (min-width: 46em) and (min-height: 34em)',
  );
  /** Advice that is always on has a row of its own, unless that would cost the players theirs. */
  const isShort = new MediaQuery('(orientation: portrait) and (max-height: 46em)');
  const { game, state: gameState, stakes } = $derived(session);
  const { up } = $derived(gameState);
  const isOver = $derived(!up);
  const settling = new Settling(() => isOver);
  const lastPlayer = $derived.by(() => {
    const line = lastTurn(game);
    const side = gameState.players.find(({ id }) => id === line?.player);
    if (!line || !side) return { name: '' };
    return { name: whoPlayed(gameState, line), colour: colourOf(gameState, side) };
  });
  const player = $derived(
    up ? { name: up.next.name, colour: colourOf(gameState, up) } : lastPlayer,
  );
  const isAdvised = $derived(!isOver && currentAdvice.isShown && game.advice !== 'request');
  const isAdviceInCard = $derived(isAdvised && isShort.current);
  let dialog = $state.raw<PlayDialog>(null);
  let camera = $state.raw<CameraParts | null>(null);
  let cameraFailure = $state('');
  let isAskedFor = $state(false);

  async function toggleCamera(): Promise<void> {
    filmedGame = pad.isFilmed ? null : game.id;
    if (pad.isFilmed) {
      camera = null;
      return;
    }
    isAskedFor = true;
    if (pad.showsPoints) pad.togglePoints();
    await openCamera();
  }

  async function openCamera(): Promise<void> {
    const loaded = await features.camera?.load();
    camera = loaded?.ok ? loaded.value : null;
    cameraFailure = loaded?.ok === false ? loaded.refusal : '';
  }

  function onkeydown(event: KeyboardEvent): void {
    if (dialog) return;
    if (shortcutOf(event) === '?') dialog = 'help';
    else pressKey(pad, event);
  }

  followWithCues(session);
  noteGame(session.game.id);
  onMount(() => releaseKeys().forEach(onkeydown));
  onMount(() => {
    if (filmedGame === game.id) void openCamera();
  });
  $effect(() => (isOver ? undefined : keepAwake()));
  $effect(() => {
    const keep = game.advice === 'selects' && currentAdvice.better?.keep;
    if (keep) untrack(() => session.preselect(keep));
  });
</script>

<svelte:window {onkeydown} />
<svelte:head><title>{t.title}</title></svelte:head>

{#if cameraFailure}<Notice text={cameraFailure}>
    <button class="button" onclick={() => updates.reload()}>{t.reload}</button>
    <button class="button" onclick={() => (cameraFailure = '')}>{shell.ok}</button>
  </Notice>{/if}
<PlayLayout
  players={gameState.players.length}
  {isAdviceInCard}
  mode={isOver ? 'over' : pad.isFilmed ? 'filmed' : 'playing'}
  {settling}
  advice={isAdvised && !isShort.current && !pad.showsPoints ? adviceLine : undefined}
  sheet={hasRoom.current ? sheet : undefined}
>
  {#snippet header()}
    <PlayHeader
      {session}
      isFilmed={pad.isFilmed}
      oncamera={features.camera && toggleCamera}
      onundo={() => pad.undo()}
      onmenu={() => (dialog = 'menu')}
    />
  {/snippet}
  {#snippet standings()}
    <GameStandings {session} {currentAdvice} onopen={(player) => (dialog = { player })} />
  {/snippet}
  {#snippet turn()}
    {#if up || pad.revisited}
      <TurnPanel
        {pad}
        {player}
        {lastPlayer}
        {stakes}
        {news}
        tip={tipFor(game.id, gameState)}
        advice={game.advice === 'request' || isAdviceInCard ? adviceLine : undefined}
        isAdviceFixed={isAdviceInCard}
        isAdviceOpen={currentAdvice.isShown}
        best={session.view.turn.keeps.length > 1 ? currentAdvice.best?.keep : null}
      >
        {#snippet offer()}<Offer {pad} farkler={lastPlayer.name} />{/snippet}
      </TurnPanel>
    {:else}
      <Result {game} state={gameState} />
    {/if}
  {/snippet}
  {#snippet keypad()}
    {#if up}
      <Keypad
        {pad}
        name={player.name}
        lastName={lastPlayer.name}
        {stakes}
        prompt={pad.showsPoints ? undefined : currentAdvice.prompt}
        camera={camera ? viewfinder : undefined}
        onpress={(face) => currentAdvice.foresee(face)}
      />
    {:else}
      <AfterGame {session} {pad} isSettling={settling.isOn} onshare={() => (dialog = 'share')} />
    {/if}
  {/snippet}
</PlayLayout>

{#snippet news()}
  {#if up && session.isWonAlready}
    <button class="button primary finish" data-once onclick={() => pad.tap({ kind: 'skip' })}>
      {t.finish({ name: up.name })}
    </button>
  {:else}
    <News {game} state={gameState} />
  {/if}
{/snippet}

{#snippet adviceLine(news?: string | null)}
  <AdviceLine
    {currentAdvice}
    {pad}
    {news}
    penalty={stakes.penalty}
    oncompare={() => (dialog = 'advice')}
  />
{/snippet}

{#snippet viewfinder()}{#if camera}<camera.CameraPanel {pad} {game} {isAskedFor} />{/if}{/snippet}

{#snippet sheet()}
  <section aria-label={t.scoresheet}><SideSheet id={game.id} state={gameState} /></section>
{/snippet}

<PlayDialogs bind:open={dialog} {active} {session} {currentAdvice} />

<style>
  section {
    --sheet-height: 100%;

    padding: var(--space-4);
    contain: strict;
  }

  .finish {
    width: 100%;
  }
</style>
