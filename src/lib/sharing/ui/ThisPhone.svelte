<script lang="ts">
  import { everyoneAt } from '$lib/game/replay/state';
  import type { RoomManager } from '../room/room-manager';
  import type { RoomView } from '../room/room-view';
  import type { ActiveGame } from '$lib/storage/play/active-game.svelte';
  import aim from '$messages/aim';
  import t from '$messages/invite';
  import Select from '$lib/ui/kit/controls/Select.svelte';
  import Toggle from '$lib/ui/kit/controls/Toggle.svelte';
  import { chancesOn } from '$lib/ui/kit/device/preferences.svelte';
  import { announceTurn } from '$lib/ui/kit/device/sounds.svelte';
  import { buzzOn } from './buzz';

  const { rooms, view, active }: { rooms: RoomManager; view: RoomView; active: ActiveGame } =
    $props();
  const id = $props.id();
  const { name } = $derived(view);
  const names = $derived([
    ...new Set([...everyoneAt(active.state).map((player) => player.name), ...(name ? [name] : [])]),
  ]);

  function setBuzz(on: boolean): void {
    buzzOn.value = on;
    // A browser lets sound start only from a tap.
    if (on) announceTurn();
  }
</script>

<div class="row">
  <label for={id}><b>{t.whose}</b></label>
  <Select
    {id}
    options={[[null, t.nobody], ...names.map((each) => [each, each] as const)]}
    bind:value={() => name, (chosen) => rooms.command((peer) => peer.setName(chosen))}
  />
</div>
<Toggle label={t.buzz} bind:on={() => buzzOn.value, setBuzz} />
{#if buzzOn.value}<p class={name ? 'muted' : 'problem'}>
    {name ? t.buzzNote : t.buzzNeedsName}
  </p>{/if}
{#if view.role === 'watcher' && active.game.advice !== 'off'}<Toggle
    label={aim.chances}
    bind:on={chancesOn.value}
  />{/if}

<style>
  div :global(select) {
    flex: 1 1 8rem;
  }
</style>
