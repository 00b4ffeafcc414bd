<script lang="ts">
  import type { Phone } from '../formats/sharing-schema';
  import type { RoomManager } from '../room/room-manager';
  import t from '$messages/live';
  import Notice from '$lib/ui/kit/page/Notice.svelte';
  import { phoneTitle } from './sharing-text';

  const { rooms, phone }: { rooms: RoomManager; phone: Phone } = $props();
</script>

<Notice text={t.asks({ phone: phoneTitle(phone) })}>
  <button
    class="button"
    data-once
    onclick={() => rooms.command(({ keeper }) => keeper?.setAllowed(phone.key, true))}
  >
    {t.allow}
  </button>
  <button
    class="button"
    data-once
    onclick={() => rooms.command(({ keeper }) => keeper?.decline(phone))}
  >
    {t.decline}
  </button>
</Notice>
