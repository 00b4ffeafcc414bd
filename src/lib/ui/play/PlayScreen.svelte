<script lang="ts">
  import { onMount } from 'svelte';
  import { LiveGame } from '$lib/storage/play/live-game.svelte';
  import Keypad from '../pad/Keypad.svelte';
  import { isShortcut, pressKey } from '../pad/keys';
  import { Pad } from '../pad/pad.svelte';
  import TurnPanel from '../pad/TurnPanel.svelte';
  import { keepAwake } from '../shell/wake-lock';
  import AdviceLine from './AdviceLine.svelte';
  import AfterGame from './AfterGame.svelte';
  import { releaseKeys } from './early-keys';
  import { LiveAdvice } from './live-advice.svelte';
  import News from './News.svelte';
  import type { PlayDialog } from './PlayDialogs.svelte';
  import PlayHeader from './PlayHeader.svelte';
  import PlayLayout from './PlayLayout.svelte';
  import Result from './Result.svelte';
  import { Session } from './session.svelte';
  import SidePane from './SidePane.svelte';
  import Standings from './Standings.svelte';

  const { live }: { live: LiveGame } = $props();
  const session = new Session(() => live);
  const pad = new Pad(session);
  const liveAdvice = new LiveAdvice(session);
  const room = matchMedia('(min-width: 46em) and (min-height: 34em)');
  let hasRoom = $state(room.matches);
  const { up } = $derived(session.state);
  const isOver = $derived(!up);
  let dialog = $state<PlayDialog>(null);

  function onkeydown(event: KeyboardEvent): void {
    if (dialog) return;
    if (event.key === '?' && isShortcut(event)) dialog = 'help';
    else pressKey(pad, event);
  }

  function loadDialogs(): Promise<typeof import('./PlayDialogs.svelte') | void> {
    return import('./PlayDialogs.svelte').catch(() => {
      dialog = null;
      pad.say('That did not load: check the connection');
    });
  }

  onMount(() => releaseKeys().forEach(onkeydown));
  $effect(() => (isOver ? undefined : keepAwake()));
</script>

<svelte:window {onkeydown} onresize={() => (hasRoom = room.matches)} />
<svelte:head><title>Game · Farkle Scorekeeper</title></svelte:head>

<PlayLayout players={session.state.players.length} sheet={hasRoom ? sheet : undefined}>
  {#snippet header()}<PlayHeader {session} onmenu={() => (dialog = 'menu')} />{/snippet}
  {#snippet standings()}<Standings
      standings={session.standings}
      up={up?.id}
      chances={liveAdvice.chances}
    />{/snippet}
  {#if up}
    <TurnPanel {pad} name={up.name} stakes={session.stakes} best={liveAdvice.bestKeep}>
      {#snippet news()}<News game={session.game} />{/snippet}
    </TurnPanel>
    {#if session.game.advice !== 'off'}
      <AdviceLine {liveAdvice} {pad} oncompare={() => (dialog = 'advice')} />
    {/if}
  {:else}
    <Result game={session.game} />
  {/if}
  {#snippet keypad()}{#if up}<Keypad {pad} stakes={session.stakes} />{:else}<AfterGame
        game={session.game}
        onundo={() => pad.undo()}
      />{/if}{/snippet}
</PlayLayout>

{#snippet sheet()}
  <SidePane id={session.game.id} state={session.state} />
{/snippet}

{#if dialog}
  {#await loadDialogs() then dialogs}{#if dialogs}<dialogs.default
        bind:open={dialog}
        {live}
        {session}
        {liveAdvice}
      />{/if}{/await}
{/if}
