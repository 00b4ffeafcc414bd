<script lang="ts">
  import { goto } from '$app/navigation';
  import { drawGame } from '$lib/events/draw/draw';
  import type { Change } from '$lib/events/record';
  import { hasResults, unfinishedGames } from '$lib/events/results';
  import { openGameOf } from '$lib/events/state';
  import { keepLiveReports } from '$lib/events/store/live-reports';
  import { eraseEvent } from '$lib/storage/library/event-facts';
  import t from '$messages/eventDesk';
  import { address } from '../../common/addresses';
  import Dialog from '../../common/Dialog.svelte';
  import Field from '../../common/Field.svelte';
  import { failureText } from '../../shell/failure';
  import type { Hall } from '../hall.svelte';
  import MissingTotals from './MissingTotals.svelte';
  import { takeResult } from './take-result';

  const { hall, onclose }: { hall: Hall; onclose: () => void } = $props();
  const { event } = $derived(hall);
  const game = $derived(openGameOf(event.state));
  const isUnplayed = $derived(
    game && !hasResults(game) && !hall.live.some(({ draw }) => draw === game.draw),
  );
  let pasted = $state('');
  let said = $state('');
  /** The step that is being confirmed. */
  let asked = $state<'drawAgain' | 'goBack' | 'endEarly' | 'delete' | null>(null);

  function make(change: Change | null): void {
    said = change ? '' : t.tooFewLeft;
    if (!change) return;
    event.add(change);
    onclose();
  }

  function onsubmit(submit: SubmitEvent): void {
    submit.preventDefault();
    said = takeResult(pasted, [event]).text;
    pasted = '';
  }

  async function erase(): Promise<void> {
    said = await eraseEvent(event.state.id).then(() => '', failureText);
    if (said) return;
    keepLiveReports([]);
    await goto(address('/history'), { replaceState: true });
  }
</script>

{#snippet confirm(label: string, onclick: () => void)}
  <button class="button primary" data-once onclick={() => (asked = null)}>
    {asked === 'delete' ? t.more.keep : t.more.leaveIt}
  </button>
  <button class="button problem" data-once {onclick}>{label}</button>
{/snippet}

{#snippet ask(step: typeof asked, label: string)}
  <button
    class={['button', { problem: step === 'delete' }]}
    data-once
    onclick={() => (asked = step)}
  >
    {label}
  </button>
{/snippet}

<Dialog title={t.more.title} {onclose}>
  {#if asked === 'delete'}
    <p>{t.more.aboutDeleting}</p>
    {@render confirm(t.more.erase, erase)}
  {:else if game && asked === 'drawAgain'}
    <p>{t.more.voidsCards}</p>
    {@render confirm(t.more.drawAgain, () => make(drawGame(event.state, game.number, Math.random)))}
  {:else if game && asked === 'goBack'}
    <p>{t.more.voidsCards}</p>
    <p>{t.more.correctInstead}</p>
    {@render confirm(t.more.goBack({ game: game.number - 1 }), () =>
      make({ kind: 'undraw', draw: game.draw }),
    )}
  {:else if game && asked === 'endEarly'}
    <MissingTotals state={event.state} games={unfinishedGames(event.state)} />
    {@render confirm(t.more.endEarly, () => make({ kind: 'finish' }))}
  {:else}
    <form class="stack" {onsubmit}>
      <Field label={t.more.resultLink} autocapitalize="off" bind:value={pasted} />
      <button class="button">{t.more.takeResult}</button>
    </form>
  {/if}
  <p role="status"><b>{said}</b></p>
  {#if !asked}
    {#if game?.endsAt}
      <button
        class="button"
        data-once
        onclick={() => make({ kind: 'clock', draw: game.draw, endsAt: null })}
      >
        {t.resetClock}
      </button>
    {/if}
    {#if game && isUnplayed}
      {@render ask('drawAgain', t.more.drawAgain)}
      {#if game.number > 1}{@render ask('goBack', t.more.goBack({ game: game.number - 1 }))}{/if}
    {/if}
    {#if game}
      {@render ask('endEarly', t.more.endEarly)}
    {:else}
      <button class="button" data-once onclick={() => make({ kind: 'reopen' })}>
        {t.more.reopen}
      </button>
    {/if}
    {@render ask('delete', t.more.delete)}
  {/if}
</Dialog>
