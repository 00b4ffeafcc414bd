<script lang="ts">
  import { goto } from '$app/navigation';
  import { drawGame } from '$lib/events/draw/draw';
  import type { Change } from '$lib/events/record';
  import { hasResults } from '$lib/events/results';
  import { openGameOf } from '$lib/events/state';
  import { eraseEvent } from '$lib/storage/library/event-facts';
  import t from '$messages/eventDesk';
  import { address } from '../../common/addresses';
  import Dialog from '../../common/Dialog.svelte';
  import Field from '../../common/Field.svelte';
  import { failureText } from '../../shell/failure';
  import type { Hall } from '../hall.svelte';
  import { takeResult } from './take-result';

  const { hall, onclose }: { hall: Hall; onclose: () => void } = $props();
  const { event } = $derived(hall);
  const game = $derived(openGameOf(event.state));
  const isUnplayed = $derived(
    game && !hasResults(game) && !hall.live.some(({ draw }) => draw === game.draw),
  );
  let pasted = $state('');
  let said = $state('');
  let isDeleting = $state(false);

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
    if (!said) await goto(address('/history'), { replaceState: true });
  }
</script>

<Dialog title={t.more.title} {onclose}>
  {#if isDeleting}
    <p>{t.more.aboutDeleting}</p>
    <button class="button primary" onclick={() => (isDeleting = false)}>{t.more.keep}</button>
    <button class="button problem" data-once onclick={erase}>{t.more.erase}</button>
  {:else}
    <form class="stack" {onsubmit}>
      <Field label={t.more.resultLink} autocapitalize="off" bind:value={pasted} />
      <button class="button">{t.more.takeResult}</button>
    </form>
  {/if}
  <p role="status"><b>{said}</b></p>
  {#if !isDeleting}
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
      <button
        class="button"
        data-once
        onclick={() => make(drawGame(event.state, game.number, Math.random))}
      >
        {t.more.drawAgain}
      </button>
      {#if game.number > 1}
        <button class="button" data-once onclick={() => make({ kind: 'undraw', draw: game.draw })}>
          {t.more.goBack({ game: game.number - 1 })}
        </button>
      {/if}
    {/if}
    <button class="button" data-once onclick={() => make({ kind: game ? 'finish' : 'reopen' })}>
      {game ? t.more.endEarly : t.more.reopen}
    </button>
    <button class="button problem" onclick={() => (isDeleting = true)}>{t.more.delete}</button>
  {/if}
</Dialog>
