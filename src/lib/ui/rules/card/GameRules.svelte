<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { untrack } from 'svelte';
  import { closedChanges } from '$lib/reports/changes/preview';
  import { rulesKey } from '$lib/rules/keys';
  import type { Rules } from '$lib/rules/rules';
  import { openGame } from '$lib/storage/play/open-games';
  import { dotted } from '$lib/words/locale';
  import { refusalText } from '$lib/words/refusals';
  import { ruleDifferences } from '$lib/words/rule-summary';
  import t from '$messages/card';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import ListRow from '$lib/ui/kit/controls/ListRow.svelte';

  /** A game, and the rules on the card that was opened from it. */
  const { id, shown }: { id: string; shown: Rules } = $props();
  const opening = untrack(() => openGame(id));
</script>

{#await opening then opened}
  {#if opened.ok}
    {const { game, state } = $derived(opened.value)}
    {const closed = $derived(closedChanges(game).rules)}
    {#if rulesKey(state.rules) !== rulesKey(shown)}
      <p role="alert">
        {t.notTheGame({ differences: dotted(ruleDifferences(state.rules, shown)) })}
      </p>
      {#if closed}<p class="muted">{refusalText(closed)}</p>{/if}
    {/if}
    {#if !closed}<div class="list">
        <ListRow icon={Pencil} title={t.changeGame} href={address('/editor', { id })} />
      </div>{/if}
  {/if}
{/await}
