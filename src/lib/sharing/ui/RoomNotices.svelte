<script lang="ts">
  import { untrack } from 'svelte';
  import { page } from '$app/state';
  import type { RoomManager } from '../room/room-manager';
  import t from '$messages/live';
  import { address, gameAddress, gameIdIn } from '$lib/ui/kit/navigation/addresses';
  import Notice from '$lib/ui/kit/page/Notice.svelte';
  import AskNotice from './AskNotice.svelte';
  import ChooseRecord from './ChooseRecord.svelte';
  import { followTable } from './follow-table.svelte';
  import { sharing } from './sharing.svelte';
  import { noticeText } from './sharing-text';
  import StaleNotice from './StaleNotice.svelte';

  const { rooms }: { rooms: RoomManager } = $props();
  const { view, notices } = $derived(rooms.screen);
  const shownId = $derived(gameIdIn(page.url));
  const notice = $derived(notices.at(0));
  let isComparing = $state(false);

  followTable(untrack(() => rooms.screen));
</script>

{#if notice}
  <Notice text={noticeText(notice)} urgent={notice.code === 'lost' && !notice.isOld}>
    {#if notice.copyId}<a class="button" href={address('/sheet', { id: notice.copyId })}>
        {t.seeCopy}
      </a>{/if}
    <button class="button" data-once onclick={() => rooms.screen.acknowledge()}>{t.ok}</button>
  </Notice>
{/if}
{#if view?.endReason}
  <Notice text={t.ended[view.endReason]}>
    <button class="button" onclick={() => rooms.leave()}>{t.ok}</button>
  </Notice>
{:else if view?.gameId && shownId === view.gameId}
  {#if view.conflict}
    <Notice text={t.choice.notice}>
      <button class="button" onclick={() => (isComparing = true)}>{t.choice.compare}</button>
    </Notice>
    {#if isComparing}
      <ChooseRecord {rooms} {...view.conflict} onclose={() => (isComparing = false)} />
    {/if}
  {:else if view.asking.length > 0 && !sharing.isInviting}
    <AskNotice {rooms} phone={view.asking[0]} />
  {:else if view.role !== 'keeper' && ['noRelay', 'refused', 'noKeeper'].includes(view.connection)}
    <StaleNotice {rooms} {view} />
  {/if}
{:else if view?.gameId && shownId && view.earlierIds.includes(shownId)}
  <Notice text={t.movedOn}>
    <a class="button" href={gameAddress(view.gameId)}>{t.follow}</a>
  </Notice>
{/if}
