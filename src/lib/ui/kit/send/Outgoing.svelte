<script lang="ts">
  import t from '$messages/send';
  import { copyText } from './clipboard';

  interface Props {
    kind: 'link' | 'text';
    text: string;
    /** What the share sheet sends along with a link. */
    about?: Pick<ShareData, 'title' | 'text'>;
    /** Whether copying it is the likely next tap. */
    isMain?: boolean;
  }

  const { kind, text, about, isMain = true }: Props = $props();
  let box: HTMLTextAreaElement;
  let said = $state('');

  // On plain http there is neither clipboard nor share sheet, so the text is always there to select.
  async function copy(): Promise<void> {
    said = await copyText(text, () => box.select());
  }

  function send(): void {
    // Closing the share sheet rejects too, and needs no answer.
    navigator.share(kind === 'link' ? { ...about, url: text } : { text }).catch(() => undefined);
  }
</script>

<textarea
  bind:this={box}
  readonly
  aria-label={t[kind].label}
  rows={kind === 'link' ? 1 : text.split('\n').length + 1}
  class={kind}
  value={text}></textarea>
<div class="row">
  <button type="button" class={['button', { primary: isMain }]} onclick={copy}>
    {t[kind].copy}
  </button>
  {#if 'share' in navigator}<button type="button" class="button" onclick={send}>
      {t[kind].send}
    </button>{/if}
  <span role="status">{said}</span>
</div>

<style>
  textarea {
    resize: none;
  }

  .button {
    flex: 1 1 auto;
  }

  span {
    flex-basis: 100%;
  }

  span:empty {
    margin-top: calc(-1 * var(--space-2));
  }

  .link {
    min-height: var(--target);
    overflow: hidden;
    color: var(--muted);
    line-height: calc(var(--target) - 18px);
    white-space: pre;
  }
</style>
