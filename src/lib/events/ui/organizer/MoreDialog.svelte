<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import Hash from '@lucide/svelte/icons/hash';
  import Link from '@lucide/svelte/icons/link';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import TimerReset from '@lucide/svelte/icons/timer-reset';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import Trophy from '@lucide/svelte/icons/trophy';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { goto } from '$app/navigation';
  import { eraseEvent } from '$lib/storage/library/event-facts';
  import Select from '$lib/ui/kit/controls/Select.svelte';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import { failureText } from '$lib/ui/kit/page/failure';
  import { figure } from '$lib/words/figures';
  import t from '$messages/organizer';
  import ListRow from '$lib/ui/kit/controls/ListRow.svelte';
  import Fold from '$lib/ui/kit/controls/Fold.svelte';
  import Dialog from '$lib/ui/kit/controls/Dialog.svelte';
  import Field from '$lib/ui/kit/controls/Field.svelte';
  import Confirm from '$lib/ui/kit/controls/Confirm.svelte';
  import { lengthChoices, type Onward } from '../../changes';
  import { drawGame } from '../../draw/draw';
  import type { EventChange } from '../../record';
  import { hasResults } from '../../results';
  import { openGameOf } from '../../state';
  import { forgetScratch } from '../../store/scratch';
  import { releaseCardsOf } from '../card/table-connection.svelte';
  import { getHostedEvent } from '../hosted-event.svelte';
  import { takeResult } from './take-result';

  type Step = 'drawAgain' | 'goBack' | 'delete';

  const { ongo, onclose }: { ongo: (onward: Onward) => void; onclose: () => void } = $props();
  const hosted = getHostedEvent();
  const { event } = hosted;
  const { settings } = $derived(event.state);
  const game = $derived(openGameOf(event.state));
  const isUnplayed = $derived(game && !hasResults(game) && hosted.interim.length === 0);
  const lengths = $derived(lengthChoices(event.state));
  const id = $props.id();
  let pasted = $state('');
  let said = $state('');
  /** The step that is being confirmed. */
  let asked = $state<Step | null>(null);

  function nameOf(step: Step): string {
    return step === 'goBack' ? t.more.goBack({ game: event.state.games.length - 1 }) : t.more[step];
  }

  function ask(step: Step): void {
    asked = step;
    said = '';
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
    const { id: erased, keys } = event.state;
    said = await eraseEvent(erased).then(() => '', failureText);
    if (said) return;
    await goto(address('/history'), { replaceState: true });
    forgetScratch(erased);
    await releaseCardsOf(keys.code).catch(() => undefined);
  }

  function take(step: Step): void {
    if (step === 'delete') void erase();
    else if (!game) onclose();
    else if (step === 'goBack') make({ kind: 'undraw', draw: game.draw });
    else make(drawGame(event.state, game.number, Math.random));
  }
</script>

{#if asked}
  {const step = $derived(asked)}
  <Confirm
    title={nameOf(step)}
    yes={step === 'delete' ? t.more.erase : nameOf(step)}
    no={step === 'delete' ? t.more.keep : t.attention.leaveIt}
    onyes={() => take(step)}
    onno={() => (asked = null)}
    {onclose}
  >
    <p>{step === 'delete' ? t.more.aboutDeleting : t.more.voidsCards}</p>
    {#if step === 'goBack'}<p>{t.more.correctInstead}</p>{/if}
    {#if said}<p class="problem" role="alert">{said}</p>{/if}
  </Confirm>
{:else}
  <Dialog title={t.more.title} {onclose}>
    <div class="list">
      {#if lengths.length > 0}
        <div class="item">
          <Hash /><label class="grow" for={id}>{t.more.games}</label>
          <span>
            <Select
              {id}
              options={lengths.map((games) => [games, figure(games)] as const)}
              bind:value={() => settings.games, (games) => event.add({ kind: 'length', games })}
            />
          </span>
        </div>
      {/if}
      <Fold icon={Link} title={t.more.resultLink}>
        <form class="stack" {onsubmit}>
          <Field label={t.more.resultLink} hideLabel autocapitalize="off" bind:value={pasted} />
          <button class="button">{t.more.takeResult}</button>
          <p role="status"><b>{said}</b></p>
        </form>
      </Fold>
      {#if game?.endsAt}
        <ListRow
          icon={TimerReset}
          title={t.resetClock}
          acts
          data-once
          onclick={() => make({ kind: 'clock', draw: game.draw, endsAt: null })}
        />
      {/if}
      {#if game && isUnplayed}
        <ListRow
          icon={Shuffle}
          title={nameOf('drawAgain')}
          data-once
          onclick={() => ask('drawAgain')}
        />
        {#if game.number > 1}
          <ListRow icon={Undo2} title={nameOf('goBack')} data-once onclick={() => ask('goBack')} />
        {/if}
      {/if}
    </div>
    <div class="list">
      {#if game && !game.isFinal && settings.hasFinalTable && game.number < settings.games}
        <ListRow icon={Trophy} title={t.more.finalNow} data-once onclick={() => ongo('final')} />
      {/if}
      {#if game}
        <ListRow icon={Flag} title={t.more.endEarly} data-once onclick={() => ongo('finish')} />
      {:else}
        <ListRow
          icon={Undo2}
          title={t.more.reopen}
          acts
          data-once
          onclick={() => make({ kind: 'reopen' })}
        />
      {/if}
      <ListRow
        icon={Trash2}
        class="problem"
        title={nameOf('delete')}
        data-once
        onclick={() => ask('delete')}
      />
    </div>
  </Dialog>
{/if}
