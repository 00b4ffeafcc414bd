<script lang="ts">
  import type { Intent } from '$lib/game/actions';
  import { previewOf } from '$lib/reports/changes/preview';
  import type { ActiveGame } from '$lib/storage/play/active-game.svelte';
  import { refusalText } from '$lib/words/refusals';
  import t from '$messages/sheet';
  import DifferenceList from './DifferenceList.svelte';

  interface Props {
    active: ActiveGame;
    intent: Intent;
    /** The words on the button that makes the change. */
    label: string;
    ondone: () => void;
    onback: () => void;
  }

  const { active, intent, label, ondone, onback }: Props = $props();
  const preview = $derived(previewOf(active.game, intent));

  function apply(): void {
    const refusal = active.act(intent);
    if (!refusal) ondone();
  }
</script>

<div
  class="stack"
  role="group"
  aria-label={t.whatChanges}
  tabindex="-1"
  {@attach (group) => group.focus()}
>
  {#if preview.ok}
    <DifferenceList preview={preview.value} />
  {:else}
    <p class="problem" role="alert">{refusalText(preview.refusal)}</p>
  {/if}
  <div class="row">
    <button class="button" onclick={onback}>{t.goBack}</button>
    {#if preview.ok}<button class="button primary" onclick={apply}>{label}</button>{/if}
  </div>
</div>

<style>
  .primary {
    flex: auto;
  }
</style>
