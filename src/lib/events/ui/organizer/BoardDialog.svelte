<script lang="ts">
  import t from '$messages/organizer';
  import relay from '$messages/relay';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import Dialog from '$lib/ui/kit/controls/Dialog.svelte';
  import QrCode from '$lib/ui/kit/controls/QrCode.svelte';
  import Outgoing from '$lib/ui/kit/send/Outgoing.svelte';
  import type { HostedEvent } from '../hosted-event.svelte';
  import { isUnreachable, linkForOthers } from '../links';

  const { hosted, onclose }: { hosted: HostedEvent; onclose: () => void } = $props();
  const { id, keys } = $derived(hosted.event.state);
  const { problem, addresses } = $derived(hosted.connection);
  const link = $derived(linkForOthers('/event/board', keys.code, addresses));
</script>

<Dialog title={t.board.title} {onclose}>
  <a class="button primary" href={address('/event/board', { id })} target="_blank">
    {t.board.here}
  </a>
  <h3>{t.board.elsewhere}</h3>
  {#if problem}
    <p>{relay[problem]}</p>
  {:else}
    {#if isUnreachable(addresses)}<p class="problem">{t.unreachable}</p>{/if}
    <div class="row">
      <QrCode text={link} label={t.qrCode} />
      <p class="grow">{t.board.about} <b class="code" data-testid="event-code">{keys.code}</b></p>
    </div>
    <Outgoing kind="link" text={link} />
  {/if}
</Dialog>

<style>
  .grow {
    flex-basis: 8rem;
  }

  b {
    display: block;
  }
</style>
