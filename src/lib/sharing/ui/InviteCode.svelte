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
<div class="card invitation">
  <div class="ways">
    <QrCode text={link} label={t.qrCode} />
    <div class="stack">
      <b class="code" data-testid="live-code">
        <span>{code.slice(0, 5)}</span><wbr />{code.slice(5)}
      </b>
      <p>{t.howToJoin}</p>
    </div>
  </div>
  <div class="row">
    <p class="grow link" data-testid="live-link" bind:this={shown}>
      <strong>{page}</strong><wbr />#{code}
    </p>
    <button class="button" onclick={copy}>{t.copy}</button>
  </div>
  <p role="status">{said}</p>
</div>
{#if others.length > 0}<p class="muted">
    <small>{t.otherAddresses({ addresses: enumerated(others) })}</small>
  </p>{/if}

<style>
  .ways {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 8.25rem), 1fr));
    align-items: center;
    justify-items: center;
    gap: var(--space-3);
  }

  p {
    font-size: var(--text-small);
    overflow-wrap: anywhere;
  }

  .link {
    flex-basis: 9rem;
  }

  [role='status']:empty {
    margin-top: calc(-1 * var(--space-3));
  }

  .code {
    line-height: 1.1;
  }

  /* A gap and no space, so that the code is copied as it is. */
  .code span {
    margin-right: 0.4em;
  }
</style>
