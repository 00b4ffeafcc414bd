<script lang="ts">
  import { isOnLocalNetwork } from '$lib/util/hosts';
  import t from '$messages/home';
  import invite from '$messages/invite';
  import { absolute, address } from '$lib/ui/kit/navigation/addresses';
  import QrCode from '$lib/ui/kit/controls/QrCode.svelte';
  import Outgoing from '$lib/ui/kit/send/Outgoing.svelte';

  const link = absolute(address('/'));
</script>

<div><QrCode text={link} label={invite.qrCode} /></div>
<p>{t.send.text}</p>
{#if isOnLocalNetwork(location.hostname)}<p><b>{t.send.sameNetwork}</b></p>{/if}
<Outgoing kind="link" text={link} about={{ title: t.title, text: t.motto }} />

<style>
  div {
    --qr-size: 220px;

    text-align: center;
  }
</style>
