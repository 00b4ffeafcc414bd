<script lang="ts">
  import { goto } from '$app/navigation';
  import { drawGame } from '../../draw/draw';
  import type { EventChange } from '../../record';
  import { hasResults, unfinishedGames } from '../../results';
  import { openGameOf } from '../../state';
  import { keepInterimReports } from '../../store/interim-reports';
  import { eraseEvent } from '$lib/storage/library/event-facts';
  import t from '$messages/organizer';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import Confirm from '$lib/ui/kit/controls/Confirm.svelte';
  import Dialog from '$lib/ui/kit/controls/Dialog.svelte';
  import Field from '$lib/ui/kit/controls/Field.svelte';
  import { failureText } from '$lib/ui/kit/page/failure';
  import type { HostedEvent } from '../hosted-event.svelte';
  import MissingTotals from './MissingTotals.svelte';
  import { takeResult } from './take-result';

  type Step = 'drawAgain' | 'goBack' | 'endEarly' | 'delete';

  const { hosted, onclose }: { hosted: HostedEvent; onclose: () => void } = $props();
  const { event } = $derived(hosted);
  const game = $derived(openGameOf(event.state));
  const isUnplayed = $derived(
    game && !hasResults(game) && !hosted.interim.some(({ draw }) => draw === game.draw),
  );
  let pasted = $state('');
  let said = $state('');
  /** The step that is being confirmed. */
  let asked = $state<Step | null>(null);

  function nameOf(step: Step): string {
    return step === 'goBack' ? t.more.goBack({ game: event.state.games.length - 1 }) : t.more[step];
  }

  function make(change: EventChange | null): void {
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
    keepInterimReports([]);
    await goto(address('/history'), { replaceState: true });
  }

  function take(step: Step): void {
    if (step === 'delete') void erase();
    else if (!game) onclose();
    else if (step === 'drawAgain') make(drawGame(event.state, game.number, Math.random));
    else make(step === 'goBack' ? { kind: 'undraw', draw: game.draw } : { kind: 'finish' });
  }
</script>

{#snippet ask(step: Step)}
  <button
    class={['button', { problem: step === 'delete' }]}
    data-once
    onclick={() => (asked = step)}
  >
    {nameOf(step)}
  </button>
{/snippet}

{#if asked}
  {const step = $derived(asked)}
  <Confirm
    title={nameOf(step)}
    yes={step === 'delete' ? t.more.erase : nameOf(step)}
    no={step === 'delete' ? t.more.keep : t.more.leaveIt}
    onyes={() => take(step)}
    onno={() => (asked = null)}
    {onclose}
  >
    {#if step === 'delete'}
      <p>{t.more.aboutDeleting}</p>
    {:else if step === 'endEarly'}
      <MissingTotals state={event.state} games={unfinishedGames(event.state)} />
    {:else}
      <p>{t.more.voidsCards}</p>
      {#if step === 'goBack'}<p>{t.more.correctInstead}</p>{/if}
    {/if}
    <p role="status"><b>{said}</b></p>
  </Confirm>
{:else}
  <Dialog title={t.more.title} {onclose}>
    <form class="stack" {onsubmit}>
      <Field label={t.more.resultLink} autocapitalize="off" bind:value={pasted} />
      <button class="button">{t.more.takeResult}</button>
    </form>
    <p role="status"><b>{said}</b></p>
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
      {@render ask('drawAgain')}
      {#if game.number > 1}{@render ask('goBack')}{/if}
    {/if}
    {#if game}
      {@render ask('endEarly')}
    {:else}
      <button class="button" data-once onclick={() => make({ kind: 'reopen' })}>
        {t.more.reopen}
      </button>
    {/if}
    {@render ask('delete')}
  </Dialog>
{/if}
