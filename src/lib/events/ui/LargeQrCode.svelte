<script lang="ts">
  import t from '$messages/organizer';
  import QrCode from '$lib/ui/kit/controls/QrCode.svelte';
  import Outgoing from '$lib/ui/kit/send/Outgoing.svelte';

  /** A card or a result is many times as long as a code, and needs the room to be read. */
  const { link }: { link: string } = $props();
</script>

<div><QrCode text={link} label={t.qrCode} /></div>
<Outgoing kind="link" text={link} />

<style>
  div {
    --qr-size: 22rem;

    text-align: center;
  }
</style>
