<script lang="ts">
  import type { PlayerId } from '$lib/game/record/record';
  import type { RoomManager } from '../room/room-manager';
  import type { ActiveGame } from '$lib/storage/play/active-game.svelte';
  import { authorText } from '$lib/words/author';
  import t from '$messages/live';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import TableDisplay from '$lib/ui/game/display/TableDisplay.svelte';
  import PlayHeader from '$lib/ui/game/play/PlayHeader.svelte';
  import { Session } from '$lib/ui/game/session/session.svelte';
  import PlayerTurns from '$lib/ui/game/standings/PlayerTurns.svelte';
  import InviteDialog from './InviteDialog.svelte';

  /** A shared game on a phone or television that only follows it. */
  const { rooms, active }: { rooms: RoomManager; active: ActiveGame } = $props();
  const session = new Session(() => active);
  const isLarge = matchMedia('(min-width: 46em) and (min-height: 30em)').matches;
  const { view } = $derived(rooms.screen);
  const isOwnTurn = $derived(!view?.endReason && active.state.up?.next.name === view?.name);
  let dialog = $state.raw<'menu' | { player: PlayerId } | null>(null);
</script>

<svelte:head><title>{t.title}</title></svelte:head>

<TableDisplay
  {session}
  screen={isLarge ? 'display' : 'watch'}
  onopen={(player) => (dialog = { player })}
>
  {#snippet header()}<PlayHeader {session} onmenu={() => (dialog = 'menu')} />{/snippet}
  {#snippet footer()}
    {#if isOwnTurn && !view?.isAsking}<b class="grow" role="status">{t.yourTurn}</b>{/if}
    {#if !active.state.up}<a class="button" href={address('/review', { id: active.game.id })}>
        {t.review}
      </a>{/if}
    {#if view?.isAsking}
      {const phone = $derived(view.phones.find(({ isThis }) => isThis))}
      <span class="grow" role="status">
        {t.asked({ phone: phone ? authorText(phone) : t.thisPhone })}
      </span>
      <button class="button" onclick={() => rooms.command((peer) => peer.askToKeepScore(false))}>
        {t.stopAsking}
      </button>
    {:else if view && !view.endReason}
      <button class="button" onclick={() => rooms.command((peer) => peer.askToKeepScore(true))}>
        {t.ask}
      </button>
    {/if}
  {/snippet}
</TableDisplay>

{#if dialog === 'menu'}
  <InviteDialog {rooms} {active} onclose={() => (dialog = null)} />
{:else if dialog}
  <PlayerTurns
    id={active.game.id}
    state={session.state}
    player={dialog.player}
    onclose={() => (dialog = null)}
  />
{/if}

<style>
  b {
    color: var(--gold);
    font-size: var(--text-title);
  }
</style>
