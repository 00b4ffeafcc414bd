<script lang="ts">
  import { drawGame, isLastGame } from '../../draw/draw';
  import { gamesToSettle, missingTables } from '../../results';
  import type { EventGame } from '../../state';
  import type { OpenEvent } from '../../store/open-event.svelte';
  import t from '$messages/organizer';
  import Confirm from '$lib/ui/kit/controls/Confirm.svelte';
  import { focusFirstInvalid } from '$lib/ui/kit/input/focus-invalid';
  import { leaveDialogStep } from '$lib/ui/kit/navigation/history-steps';
  import MissingTotals from './MissingTotals.svelte';

  const { event, game }: { event: OpenEvent; game: EventGame } = $props();
  const missing = $derived(missingTables(event.state, game));
  const isLast = $derived(isLastGame(event.state));
  const unfinished = $derived(gamesToSettle(event.state, game));
  let isAsking = $state(false);
  let isTooFew = $state(false);

  function onclick(): void {
    const questioned = document.querySelector('[data-total][aria-invalid=true]');
    if (unfinished.length > 0) isAsking = true;
    else if (questioned) void focusFirstInvalid(document);
    else void moveOn();
  }

  async function moveOn(): Promise<void> {
    const next = isLast
      ? ({ kind: 'finish' } as const)
      : drawGame(event.state, game.number + 1, Math.random);
    isAsking = false;
    isTooFew = !next;
    if (!next) return;
    event.add(next);
    // Closing a dialog goes back a step, which puts the page back where it was.
    await leaveDialogStep();
    scrollTo({ top: 0 });
  }
</script>

<div class="footer no-print">
  {#if isTooFew}<p class="problem" role="alert">{t.tooFewLeft}</p>{/if}
  <div class="row">
    <span role="status">
      {t.tablesIn({ done: game.tables.length - missing.length, count: game.tables.length })}
    </span>
    <button class={['button large', { primary: missing.length === 0 }]} data-once {onclick}>
      {isLast ? t.finish : t.next}
    </button>
  </div>
</div>
{#if isAsking}
  <Confirm
    title={t.missing.title}
    yes={t.missing.goOn}
    no={t.missing.wait}
    onyes={moveOn}
    onclose={() => (isAsking = false)}
  >
    <MissingTotals state={event.state} games={unfinished} />
  </Confirm>
{/if}

<style>
  .footer .row {
    justify-content: center;
    column-gap: 1rem;
  }

  .footer .button {
    flex: 0 1 18rem;
    width: auto;
  }

  .footer span {
    flex: 0 1 auto;
  }

  @media (max-width: 32em) {
    .footer .button,
    .footer span {
      flex: 1 1 8rem;
    }
  }
</style>
