<script lang="ts">
  import Link from '@lucide/svelte/icons/link';
  import Tv from '@lucide/svelte/icons/tv';
  import QrCode from '@lucide/svelte/icons/qr-code';
  import { onMount } from 'svelte';
  import Fold from '$lib/ui/kit/controls/Fold.svelte';
  import ListRow from '$lib/ui/kit/controls/ListRow.svelte';
  import type { RoomManager } from '../room/room-manager';
  import { findRelays, type RelayProblem, type RelaySetup } from '$lib/relay/relay-setup';
  import type { ActiveGame } from '$lib/storage/play/active-game.svelte';
  import { refuse, type Result } from '$lib/util/result';
  import t from '$messages/invite';
  import relay from '$messages/relay';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import Confirm from '$lib/ui/kit/controls/Confirm.svelte';
  import Dialog from '$lib/ui/kit/controls/Dialog.svelte';
  import AskNotice from './AskNotice.svelte';
  import InviteCode from './InviteCode.svelte';
  import { sharing } from './sharing.svelte';
  import LeaveButton from './LeaveButton.svelte';
  import PhoneList from './PhoneList.svelte';
  import ReloadButton from './ReloadButton.svelte';
  import { staysAwake } from '$lib/ui/kit/device/wake-lock';
  import ThisPhone from './ThisPhone.svelte';

  const {
    rooms,
    active,
    onclose,
  }: { rooms: RoomManager; active: ActiveGame; onclose: () => void } = $props();
  const table = $derived(rooms.screen.view);
  const isKeeper = $derived(table?.role === 'keeper');
  // The scorekeeper's code leads to the current game, so it is no invitation to an earlier one.
  const view = $derived(
    active.sharing && (!isKeeper || table?.gameId === active.game.id) ? table : null,
  );
  let setup = $state.raw<Result<RelaySetup, RelayProblem> | null>(null);
  /** A phone is at one table at a time, so it asks before it leaves another game's. */
  let isAsking = $state(false);
  let isOpen = true;

  async function invite(): Promise<void> {
    isAsking = false;
    setup = null;
    const found = await findRelays();
    const needsCode = isOpen && found.ok && !view;
    const hasFailed = needsCode && !(await rooms.invite(active, found.value.relays));
    setup = hasFailed ? refuse('offline') : found;
  }

  onMount(() => {
    isAsking = !view && table !== null && !table.endReason;
    if (!isAsking) void invite();
    // The requests are answered here, since nothing behind a dialog can be tapped.
    sharing.isInviting = true;
    return () => {
      isOpen = false;
      sharing.isInviting = false;
    };
  });
</script>

{#if isAsking && !view}
  <Confirm
    title={t.title}
    yes={isKeeper ? t.endAndShare : t.leaveAndShare}
    onyes={invite}
    {onclose}
  >
    <p>{isKeeper ? t.sharingAnother : t.elsewhere}</p>
  </Confirm>
{:else}
  <Dialog title={view && !isKeeper ? t.titleForGuest : t.title} {onclose}>
    {#if view}
      {#if view.connection === 'refused'}<p role="alert"><b>{relay.refused}</b></p>{/if}
      {#each view.asking as phone (phone.key)}<AskNotice {rooms} {phone} />{/each}
      {#if isKeeper}{@render invitation(view.code)}{/if}
      {#if isKeeper && !staysAwake()}<p class="card">{t.screenSleeps}</p>{/if}
      <PhoneList {rooms} {view} />
      <div class="card"><ThisPhone {rooms} {view} {active} /></div>
      {#if !isKeeper && !view.endReason}
        <div class="list">
          <Fold icon={QrCode} title={t.others}>
            {@render invitation(view.code)}
          </Fold>
        </div>
      {/if}
      <LeaveButton {rooms} {isKeeper} onleft={onclose} />
    {:else if setup && !setup.ok}
      <p role="alert"><b>{relay[setup.refusal]}</b></p>
      {#if setup.refusal === 'offline'}
        <button class="button primary" onclick={invite}>{t.tryAgain}</button>
      {:else if setup.refusal === 'outdatedPage'}
        <ReloadButton />
      {/if}
      <p>{t.without}</p>
      {const { id } = $derived(active.game)}
      <div class="list">
        <ListRow icon={Link} title={t.gameLink} href={address('/share', { id })} />
        <ListRow icon={Tv} title={t.display} href={address('/display', { id })} target="_blank" />
      </div>
    {:else}
      <p role="status">{t.making}</p>
    {/if}
  </Dialog>
{/if}

{#snippet invitation(code: string)}
  {#if setup}<InviteCode {code} addresses={setup.ok ? setup.value.addresses : null} />{/if}
{/snippet}
