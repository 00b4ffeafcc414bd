<script lang="ts">
  import { onMount } from 'svelte';
  import type { Room } from '$lib/live/room/room.svelte';
  import { rooms } from '$lib/live/room/rooms.svelte';
  import { findRelays, type RelayProblem, type RelaySetup } from '$lib/live/wire/relay-setup';
  import type { LiveGame } from '$lib/storage/play/live-game.svelte';
  import type { Result } from '$lib/util/result';
  import t from '$messages/invite';
  import { address } from '../common/addresses';
  import Dialog from '../common/Dialog.svelte';
  import AskNotice from './AskNotice.svelte';
  import InviteCode from './InviteCode.svelte';
  import { inviting } from './inviting.svelte';
  import LeaveButton from './LeaveButton.svelte';
  import { relayProblemText } from './live-text';
  import PhoneList from './PhoneList.svelte';
  import ThisPhone from './ThisPhone.svelte';

  const { live, onclose }: { live: LiveGame; onclose: () => void } = $props();
  const room = $derived(rooms.current?.live === live ? rooms.current : null);
  const isKeeper = $derived(room?.view.part === 'keeper');
  let setup = $state.raw<Result<RelaySetup, RelayProblem> | null>(null);
  /** A phone is at one table at a time, so it asks before it leaves another's. */
  let isElsewhere = $state(false);
  let isOpen = true;

  async function invite(): Promise<void> {
    isElsewhere = false;
    setup = null;
    setup = await findRelays();
    if (isOpen && setup.ok && !room) await rooms.invite(live, setup.value.relays);
  }

  onMount(() => {
    const { current } = rooms;
    isElsewhere = !room && current !== null && current.view.part !== 'keeper' && !current.hasEnded;
    if (!isElsewhere) void invite();
    // The requests are answered here, since nothing behind a dialog can be tapped.
    inviting.isOpen = true;
    return () => {
      isOpen = false;
      inviting.isOpen = false;
    };
  });
</script>

<Dialog title={room && !isKeeper ? t.titleForGuest : t.title} {onclose}>
  {#if room}
    {#each room.view.asking as phone (phone.key)}<AskNotice {room} {phone} />{/each}
    {#if isKeeper}{@render code(room)}{/if}
    <PhoneList {room} />
    <ThisPhone {room} {live} />
    {#if !isKeeper}
      <details>
        <summary>{t.others}</summary>
        <div class="stack">
          {@render code(room)}
        </div>
      </details>
    {/if}
    <LeaveButton {isKeeper} onleft={onclose} />
  {:else if isElsewhere}
    <p>{t.elsewhere}</p>
    <button class="button primary" onclick={invite}>{t.leaveAndShare}</button>
  {:else if setup && !setup.ok}
    <p role="alert"><b>{relayProblemText(setup.refusal)}</b></p>
    {#if setup.refusal === 'offline'}<button class="button primary" onclick={invite}>
        {t.tryAgain}
      </button>{/if}
    {#if setup.refusal === 'notAllowed'}<button
        class="button primary"
        onclick={() => location.reload()}
      >
        {t.reload}
      </button>{/if}
    <p>{t.without}</p>
    <a class="button" href={address('/share', { id: live.game.id })}>{t.gameLink}</a>
    <a class="button" href={address('/display', { id: live.game.id })} target="_blank">
      {t.display}
    </a>
  {:else}
    <p role="status">{t.making}</p>
  {/if}
</Dialog>

{#snippet code({ ticket }: Room)}
  {#if setup}<InviteCode
      code={ticket.code}
      addresses={setup.ok ? setup.value.addresses : null}
    />{/if}
{/snippet}
