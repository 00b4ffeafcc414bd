<script lang="ts">
  import { untrack } from 'svelte';
  import { packResult } from '../../formats/links';
  import { eventWith, type OpenEvent } from '../../store/open-event.svelte';
  import { isInLastRound } from '$lib/game/replay/ending';
  import { endingsOf } from '$lib/reports/changes/endings';
  import type { ActiveGame } from '$lib/storage/play/active-game.svelte';
  import { dotted } from '$lib/words/locale';
  import ending from '$messages/ending';
  import words from '$messages/event';
  import t from '$messages/eventTable';
  import relay from '$messages/relay';
  import { absolute, address } from '$lib/ui/kit/navigation/addresses';
  import Dialog from '$lib/ui/kit/controls/Dialog.svelte';
  import { wakeAudioOnTaps } from '$lib/ui/kit/device/sounds.svelte';
  import Notice from '$lib/ui/kit/page/Notice.svelte';
  import Clock from '../Clock.svelte';
  import { tableName } from '../event-text';
  import LargeQrCode from '../LargeQrCode.svelte';
  import OwnTable from './OwnTable.svelte';
  import type { TableConnection } from './table-connection.svelte';

  /** Reports a game that was started from a table's card, and says how that is going. */
  const { active, link }: { active: ActiveGame; link: TableConnection } = $props();
  const { card, isInTouch, hasOtherVersion, connection } = $derived(link);
  const { report, heardBy, refusal, endsAt } = $derived(link.delivery);
  const problem = $derived(refusal ? t.refused[refusal] : hasOtherVersion && t.otherVersion);
  const trouble = $derived(
    problem || (connection?.problem === 'refused' && !heardBy && relay.refused),
  );
  const { up } = $derived(active.state);
  let isTimeUp = $state(false);
  let showsResult = $state(false);
  let foundEvent = $state.raw<OpenEvent>();
  const ownEvent = $derived(foundEvent?.isErased ? undefined : foundEvent);

  eventWith(untrack(() => card)).then(
    (event) => (foundEvent = event),
    () => undefined,
  );

  wakeAudioOnTaps(() => true);
  $effect(() => untrack(() => link.show()));
  $effect(() => link.watch(active));
</script>

{#if ownEvent}<OwnTable event={ownEvent} {link} />{/if}
{#if up}
  <aside
    class={['bar felt no-print', { problem: trouble }]}
    aria-label={words.title}
    data-testid="event-status"
  >
    <span class="grow">
      {trouble || dotted([tableName(card.table), isInTouch ? t.reporting : t.willCatchUp])}
    </span>
    {#if endsAt !== null}<Clock {endsAt} bind:isUp={isTimeUp} />{/if}
  </aside>
  {#if endsAt !== null && isTimeUp && !isInLastRound(active.state)}
    {const kind = $derived(endingsOf(active.game)?.fairest ?? 'end')}
    <Notice text={t.timeIsUp[kind]}>
      <button class="button" data-once onclick={() => active.act({ kind })}>
        {ending.way[kind]}
      </button>
    </Notice>
  {/if}
{:else if report?.isOver}
  <Notice urgent={Boolean(problem)} text={trouble || (heardBy ? t.delivered : t.undelivered)}>
    {#if !heardBy}
      <button class="button" onclick={() => (showsResult = true)}>{t.showResult}</button>
    {/if}
  </Notice>
  {#if showsResult}
    <Dialog title={tableName(card.table)} onclose={() => (showsResult = false)}>
      <p>{t.aboutResult}</p>
      <LargeQrCode link="{absolute(address('/event/result'))}#{packResult(card, report)}" />
    </Dialog>
  {/if}
{:else if report?.lines.length === 0}
  <Notice urgent text={t.noResult} />
{/if}

<style>
  .bar {
    display: flex;
    gap: 0.5rem;
    padding: max(0.15rem, env(safe-area-inset-top)) 0.5rem 0.15rem;
    background: var(--felt-deep);
    font-size: var(--text-small);
    line-height: 1.25;
  }

  .problem {
    color: var(--bad);
  }
</style>
