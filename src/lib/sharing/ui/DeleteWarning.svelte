<script lang="ts">
  import t from '$messages/live';
  import Confirm from '$lib/ui/kit/controls/Confirm.svelte';
  import { sharing } from './sharing.svelte';

  let question = $state.raw<{ isKeeper: boolean; resolve: (agrees: boolean) => void } | null>(null);

  /** Whether these games may be deleted. It asks first if one is being shared, and then leaves its table. */
  export async function confirm(ids: string[]): Promise<boolean> {
    const { rooms } = sharing;
    const view = rooms?.screen.view;
    if (!rooms || !view?.gameId || !ids.includes(view.gameId)) return true;
    const isKeeper = view.role === 'keeper';
    const agrees =
      view.endReason !== null ||
      (await new Promise<boolean>((resolve) => (question = { isKeeper, resolve })));
    question = null;
    if (agrees) await rooms.leave();
    return agrees;
  }
</script>

{#if question}
  {const words = $derived(question.isKeeper ? t.deleting.keeper : t.deleting.guest)}
  <Confirm
    title={t.deleting.title}
    yes={words.button}
    no={t.deleting.cancel}
    onyes={() => question?.resolve(true)}
    onclose={() => question?.resolve(false)}
  >
    <p>{words.about}</p>
  </Confirm>
{/if}
