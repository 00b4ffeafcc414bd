<script lang="ts">
  import t from '$messages/menu';
  import Choice from '$lib/ui/kit/controls/Choice.svelte';
  import Dialog from '$lib/ui/kit/controls/Dialog.svelte';
  import Rich from '$lib/ui/kit/controls/Rich.svelte';
  import { keysOn } from '$lib/ui/kit/device/preferences.svelte';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title={t.help} {onclose}>
  <h3 translate="yes">{t.waysTitle}</h3>
  {#each Object.values(t.ways) as way (way)}<p translate="yes"><Rich text={way()} /></p>{/each}
  <p translate="yes">{t.fewer}</p>
  <ul class="row">
    {#each Object.values(t.keys) as key (key)}<li><Rich text={key()} /></li>{/each}
  </ul>
  <Choice
    legend={t.shortcuts}
    options={[
      [true, t.on],
      [false, t.off],
    ]}
    bind:value={keysOn.value}
  />
</Dialog>

<style>
  ul {
    column-gap: 1rem;
  }

  li :global(b) {
    padding: 0.1em 0.4em;
    border: 1px solid var(--edge);
    border-radius: 0.3em;
    background: var(--surface);
  }
</style>
