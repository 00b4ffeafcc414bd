<script lang="ts">
  import { health } from '$lib/storage/health.svelte';
  import t from '$messages/rescue';
  import { gameFiles } from '$lib/ui/kit/send/save-files';
  import SaveButton from '$lib/ui/kit/send/SaveButton.svelte';
  import Notice from '$lib/ui/kit/page/Notice.svelte';

  const { unreadable } = $derived(health);
</script>

<Notice text={t.unreadable({ count: unreadable.length, kind: unreadable[0].kind })}>
  <SaveButton
    label={t.exportUnreadable}
    files={() => gameFiles({ damaged: unreadable.map(({ found }) => found) })}
  />
  <button class="button" onclick={() => health.discardUnreadable()}>{t.discard}</button>
</Notice>
