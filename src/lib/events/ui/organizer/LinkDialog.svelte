<script lang="ts">
  import Dialog from '$lib/ui/kit/controls/Dialog.svelte';
  import QrCode from '$lib/ui/kit/controls/QrCode.svelte';
  import Outgoing from '$lib/ui/kit/send/Outgoing.svelte';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import t from '$messages/organizer';
  import relay from '$messages/relay';
  import { getHostedEvent } from '../hosted-event.svelte';
  import LargeQrCode from '../LargeQrCode.svelte';
  import { linkAt, originsForOthers } from '../links';
  import OriginChoice from '../OriginChoice.svelte';

  /** The way for another screen to a table's `card`, or with none to the board. */
  const { title, card, onclose }: { title: string; card?: string; onclose: () => void } = $props();
  const { event, connection } = getHostedEvent();
  const { id, keys } = event.state;
  const { problem, addresses } = $derived(connection);
  let origin = $derived(originsForOthers(addresses)[0]);
</script>

<Dialog {title} {onclose}>
  {#if card}
    <p>{t.scanToScore}</p>
    <LargeQrCode link={linkAt(origin, '/event/table', card)} />
    <OriginChoice {addresses} bind:origin />
  {:else}
    <a class="button primary" href={address('/event/board', { id })} target="_blank">
      {t.board.here}
    </a>
    <h3>{t.board.elsewhere}</h3>
    {#if problem}
      <p>{relay[problem]}</p>
    {:else}
      {const link = $derived(linkAt(origin, '/event/board', keys.code))}
      <div class="card">
        <div class="row">
          <QrCode text={link} label={t.qrCode} />
          <p class="grow">
            <b class="code" data-testid="event-code">{keys.code}</b>
            {t.board.about}
          </p>
        </div>
      </div>
      <Outgoing kind="link" text={link} isMain={false} />
      <OriginChoice {addresses} bind:origin />
    {/if}
  {/if}
</Dialog>

<style>
  .grow {
    flex-basis: 11rem;
    font-size: var(--text-small);
  }

  b {
    display: block;
  }
</style>
