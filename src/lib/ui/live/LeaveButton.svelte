<script lang="ts">
  import { rooms } from '$lib/live/room/rooms.svelte';
  import t from '$messages/invite';

  const { isKeeper, onleft }: { isKeeper: boolean; onleft: () => void } = $props();
  const words = $derived(isKeeper ? t.end : t.leave);

  function leave(): void {
    onleft();
    rooms.leave();
  }
</script>

<button class="button" data-once onclick={leave}>{words.button}</button>
<p class="muted"><small>{words.about}</small></p>
