<script lang="ts">
  import type { RoomManager } from '../room/room-manager';
  import t from '$messages/invite';

  const { rooms, isKeeper, onleft }: { rooms: RoomManager; isKeeper: boolean; onleft: () => void } =
    $props();
  const words = $derived(isKeeper ? t.end : t.leave);

  function leave(): void {
    onleft();
    void rooms.leave();
  }
</script>

<button class="button" data-once onclick={leave}>{words.button}</button>
<p class="muted"><small>{words.about}</small></p>
