<script lang="ts">
  import Confirm from '$lib/ui/kit/controls/Confirm.svelte';
  import { listed } from '$lib/words/locale';
  import t from '$messages/organizer';
  import type { Concern } from '../../attention';
  import { missingTheFinal, type Onward } from '../../changes';
  import { entrantName, type Table } from '../../state';
  import { getHostedEvent } from '../hosted-event.svelte';
  import AttentionList from './AttentionList.svelte';
  import type { QuestionedTotal } from './typed-totals.svelte';

  interface Props {
    onward: Onward;
    concerns: Concern[];
    questioned: QuestionedTotal[];
    onshow: (table: Table) => void;
    ongo: () => void;
    onclose: () => void;
  }

  /** Asks before the event goes on, and shows whatever speaks against it. */
  const { onward, concerns, questioned, onshow, ongo, onclose }: Props = $props();
  const { event } = getHostedEvent();
  const absent = $derived(
    missingTheFinal(event.state, onward).map((id) => entrantName(event.state, id)),
  );
  const isWaiting = $derived(concerns.length + questioned.length > 0);
  const isSettled = $derived(!isWaiting && absent.length === 0);
</script>

<Confirm
  title={t.onward.title[onward]}
  yes={isSettled ? t.onward.go : t.onward.goAnyway}
  no={t.onward.wait}
  onyes={ongo}
  {onclose}
>
  {#if isSettled}<p>{t.onward.settled}</p>{/if}
  {#if absent.length > 0}
    <p>{t.onward.sittingOut({ names: listed(absent), count: absent.length })}</p>
  {/if}
  {#if isWaiting}
    <AttentionList {concerns} {questioned} {onshow} />
    <p class="muted">{t.onward.effect}</p>
  {/if}
</Confirm>
