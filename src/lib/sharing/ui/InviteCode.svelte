<script lang="ts">
  import { enumerated } from '$lib/words/locale';
  import t from '$messages/invite';
  import Rich from '$lib/ui/kit/controls/Rich.svelte';
  import { copyText } from '$lib/ui/kit/send/clipboard';
  import { joinAddress } from '$lib/ui/kit/navigation/join-address';
  import QrCode from '$lib/ui/kit/controls/QrCode.svelte';

  const { code, addresses }: { code: string; addresses: string[] | null } = $props();
  const { page, others, problem } = $derived(joinAddress(addresses));
  const link = $derived(`${page}#${code}`);

  let shown: HTMLElement;
  let said = $state('');

  async function copy(): Promise<void> {
    said = await copyText(link, () => getSelection()?.selectAllChildren(shown));
  }
</script>

{#if problem}<p class="card"><span><Rich text={t.unreachable[problem]()} /></span></p>{/if}
<div class="code">
  <QrCode text={link} label={t.qrCode} />
  <div class="stack">
    <p>{t.howToJoin}</p>
    <b data-testid="live-code"><span>{code.slice(0, 5)}</span><span>{code.slice(5)}</span></b>
  </div>
</div>
<p class="link" data-testid="live-link" bind:this={shown}><strong>{page}</strong><wbr />#{code}</p>
<div class="row">
  <button class="button" onclick={copy}>{t.copy}</button>
  <span role="status">{said}</span>
</div>
{#if others.length > 0}<p class="muted">
    <small>{t.otherAddresses({ addresses: enumerated(others) })}</small>
  </p>{/if}

<style>
  .code {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 9rem), 1fr));
    align-items: center;
    justify-items: center;
    gap: 0.75rem;
  }

  p {
    overflow-wrap: anywhere;
  }

  .code p,
  .card,
  .link {
    font-size: 0.9rem;
  }

  b {
    font:
      700 min(1.3rem, 6vw) ui-monospace,
      monospace;
    letter-spacing: 0.05em;
    white-space: nowrap;
  }

  b span + span {
    margin-left: 0.4em;
  }
</style>
