<script lang="ts">
  import type { Snippet } from 'svelte';
  import t from '$messages/setup';
  import { focusFirstInvalid } from '$lib/ui/kit/input/focus-invalid';
  import Dialog from '$lib/ui/kit/controls/Dialog.svelte';

  /** One part of set-up, in a sheet. Its answers count as they are given, so Done only closes it. */
  interface Props {
    title: string;
    onclose: () => void;
    children: Snippet;
  }

  const { title, onclose, children }: Props = $props();

  function onsubmit(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const form = event.currentTarget;
    if (form.querySelector('[aria-invalid=true]')) void focusFirstInvalid(form);
    else onclose();
  }
</script>

<Dialog {title} {onclose}>
  <form class="stack" novalidate {onsubmit} {@attach (form) => void focusFirstInvalid(form)}>
    {@render children()}
    <div class="footer"><button class="button large primary">{t.done}</button></div>
  </form>
</Dialog>
