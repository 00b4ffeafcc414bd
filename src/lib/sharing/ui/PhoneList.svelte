<script lang="ts">
  import type { RoomManager } from '../room/room-manager';
  import type { ListedPhone, RoomView } from '../room/room-view';
  import { dotted } from '$lib/words/locale';
  import t from '$messages/invite';
  import { phoneTitle } from './sharing-text';

  const { rooms, view }: { rooms: RoomManager; view: RoomView } = $props();
  const { phones, role, connection, successor } = $derived(view);
  const isLive = $derived(connection === 'live');

  function remarks(phone: ListedPhone): string {
    return dotted([
      phone.isThis && t.thisPhone,
      t.part[phone.role],
      isLive && !phone.isHere && t.away,
      phone.key === successor && t.handingOver,
    ]);
  }
</script>

<section class="stack">
  <h3>{t.phones}</h3>
  {#if !isLive}<p class="muted" role="status">
      {t.notLive[connection === 'connecting' ? 'connecting' : 'lost']}
    </p>{/if}
  <ul class="list">
    {#each phones as phone (phone.key)}
      {const title = $derived(phoneTitle(phone))}
      <li class="row">
        <span class="grow"><b>{title}</b> <small class="muted">{remarks(phone)}</small></span>
        {#if role === 'keeper' && phone.role === 'allowed'}
          {#if phone.isHere && isLive && phone.key !== successor}
            <button
              class="button plain"
              aria-label={t.handOverTo({ phone: title })}
              onclick={() => rooms.command(({ keeper }) => keeper?.handOver(phone.key))}
            >
              {t.handOver}
            </button>
          {/if}
          <button
            class="button plain"
            aria-label={t.removePhone({ phone: title })}
            onclick={() => rooms.command(({ keeper }) => keeper?.setAllowed(phone.key, false))}
          >
            {t.remove}
          </button>
        {/if}
      </li>
    {/each}
  </ul>
  {#if phones.length === 1 && isLive}<p class="muted">{t.nobodyYet}</p>{/if}
</section>

<style>
  section {
    gap: var(--space-2);
  }

  li {
    gap: 0;
    min-height: 48px;
    padding-block: var(--space-1);
  }

  li .grow {
    display: grid;
    flex-basis: 7rem;
    overflow-wrap: anywhere;
  }
</style>
