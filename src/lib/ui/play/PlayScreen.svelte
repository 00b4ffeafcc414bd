<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { lastTurn } from '$lib/game/entering';
  import { whoPlayed } from '$lib/game/replay/state';
  import { LiveGame } from '$lib/storage/play/live-game.svelte';
  import t from '$messages/play';
  import AdviceLine from '../advice/AdviceLine.svelte';
  import { LiveAdvice } from '../advice/live-advice.svelte';
  import { updates } from '../device/updates.svelte';
  import { keepAwake } from '../device/wake-lock';
  import { releaseKeys } from '../input/early-keys';
  import { shortcutOf } from '../input/keys';
  import Keypad from '../pad/Keypad.svelte';
  import { pressKey } from '../pad/pad-keys';
  import { Pad } from '../pad/pad.svelte';
  import TurnPanel from '../pad/TurnPanel.svelte';
  import Notice from '../shell/Notice.svelte';
  import Standings from '../standings/Standings.svelte';
  import type { PlayDialog } from './PlayDialogs.svelte';
  import PlayHeader from './PlayHeader.svelte';
  import PlayLayout from './PlayLayout.svelte';
  import { Session } from './session.svelte';

  const { live }: { live: LiveGame } = $props();
  const session = new Session(() => live);
  const pad = new Pad(session);
  const liveAdvice = new LiveAdvice(session);
  const roomy = matchMedia('(min-width: 46em) and (min-height: 34em)');
  let hasRoom = $state(roomy.matches);
  const { game, state: gameState, stakes } = $derived(session);
  const { up } = $derived(gameState);
  const isOver = $derived(!up);
  const lastPlayer = $derived.by(() => {
    const line = lastTurn(game);
    return line ? whoPlayed(gameState, line) : '';
  });
  let dialog = $state.raw<PlayDialog>(null);
  let later = $state.raw<typeof import('./later') | null>(null);
  let camera = $state.raw<typeof import('../camera/camera') | null>(null);
  let hasFailed = $state(false);

  async function loadLater(): Promise<void> {
    later = await import('./later').catch(() => null);
    hasFailed = !later;
    if (hasFailed) dialog = null;
  }

  async function toggleCamera(): Promise<void> {
    if (pad.isFilmed) {
      camera = null;
      return;
    }
    if (pad.showsPoints) pad.togglePoints();
    camera = await import('../camera/camera').catch(() => null);
    hasFailed = !camera;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (dialog) return;
    if (shortcutOf(event) === '?') dialog = 'help';
    else pressKey(pad, event);
  }

  const openedAt = session.game.entries.length;
  $effect(() => {
    if (!later && (dialog || game.entries.length > 0 || game.actionCount > 1)) void loadLater();
  });
  onMount(() => releaseKeys().forEach(onkeydown));
  $effect(() => (isOver ? undefined : keepAwake()));
  $effect(() => {
    const keep = game.advice === 'selects' && liveAdvice.better?.keep;
    if (keep) untrack(() => session.preselect(keep));
  });
</script>

<svelte:window {onkeydown} onresize={() => (hasRoom = roomy.matches)} />
<svelte:head><title>{t.title}</title></svelte:head>

{#if hasFailed}<Notice text={t.notLoaded}>
    <button class="button" onclick={() => updates.reload()}>{t.reload}</button>
  </Notice>{/if}
<PlayLayout
  players={gameState.players.length}
  mode={isOver ? 'over' : pad.showsPoints ? 'points' : 'dice'}
  sheet={hasRoom ? sheet : undefined}
>
  {#snippet header()}<PlayHeader
      {session}
      isFilmed={pad.isFilmed}
      oncamera={toggleCamera}
      onmenu={() => (dialog = 'menu')}
    />{/snippet}
  {#snippet race()}
    <Standings
      state={gameState}
      standings={session.standings}
      points={session.view.points}
      chances={liveAdvice.chances}
      lacksChances={liveAdvice.lacksChances}
      onopen={(player) => (dialog = { player })}
    />
  {/snippet}
  {#snippet turn()}
    {#if up}
      <TurnPanel
        {pad}
        name={up.next.name}
        {stakes}
        best={session.view.turn.keeps.length > 1 ? liveAdvice.best?.keep : null}
      >
        {#snippet offer()}{#if later}<later.Offer {pad} farkler={lastPlayer} />{/if}{/snippet}
        {#snippet others()}{#if later}<later.OtherKeeps {pad} farkler={lastPlayer} />{/if}{/snippet}
        {#snippet news()}
          {#if session.isWonAlready}
            <button class="button primary finish" onclick={() => pad.tap({ kind: 'skip' })}>
              {t.finish({ name: up.name })}
            </button>
          {:else if later}
            <later.News {game} state={gameState} />
          {/if}
        {/snippet}
      </TurnPanel>
      {#if game.advice !== 'off' && !pad.showsPoints}
        <AdviceLine
          {liveAdvice}
          {pad}
          penalty={stakes.penalty}
          oncompare={() => (dialog = 'advice')}
        />
      {/if}
    {:else if later}
      <later.Result state={gameState} />
    {/if}
  {/snippet}
  {#snippet keypad()}
    {#if up}
      <Keypad
        {pad}
        {stakes}
        advised={liveAdvice.selected?.action}
        camera={camera ? viewfinder : undefined}
        onpress={(face) => liveAdvice.foresee(face)}
      />
    {:else if later}
      <later.AfterGame {game} state={gameState} {pad} onshare={() => (dialog = 'picture')} />
    {/if}
  {/snippet}
</PlayLayout>

{#snippet viewfinder()}{#if camera}<camera.CameraPanel {pad} {game} />{/if}{/snippet}

{#snippet sheet()}
  <section aria-label={t.scoresheet}>
    {#if later}<later.SideSheet id={game.id} state={gameState} />{:else}<p class="card muted">
        {t.emptySheet}
      </p>{/if}
  </section>
{/snippet}

{#if later}
  <later.Cues {session} from={openedAt} />
  <later.PlayDialogs bind:open={dialog} {live} {session} {liveAdvice} />
{/if}

<style>
  section {
    --sheet-height: 100%;

    padding: 1rem;
    contain: strict;
  }

  p.card {
    height: 100%;
    padding-top: 12px;
    background-image: repeating-linear-gradient(transparent 0 44px, var(--line) 44px 45px);
  }
  .finish {
    width: 100%;
  }
</style>
