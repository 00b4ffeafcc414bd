<script lang="ts">
  import Notice from '$lib/ui/kit/page/Notice.svelte';
  import t from '$messages/organizer';
  import relay from '$messages/relay';
  import { getHostedEvent } from '../hosted-event.svelte';

  /** What has gone wrong between this page and the phones. */
  const hosted = getHostedEvent();
</script>

{#if hosted.isRunElsewhere}
  <Notice text={t.runElsewhere}>
    <button class="button" onclick={() => hosted.server.takeOver(Date.now())}>{t.runHere}</button>
  </Notice>
{:else if hosted.warning}
  <Notice text={t.refused[hosted.warning]}>
    <button class="button" onclick={() => (hosted.warning = null)}>{t.ok}</button>
  </Notice>
{/if}
{#if !hosted.event.state.isOver && hosted.connection.problem === 'refused'}
  <Notice urgent text={relay.refused} />
{/if}
