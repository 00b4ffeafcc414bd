<script lang="ts">
  import { makeChange } from '$lib/game/changes';
  import type { Change } from '$lib/game/record/record';
  import { refusalText } from '$lib/game/refusal-text';
  import type { Checked } from '$lib/game/refusals';
  import { LiveGame } from '$lib/storage/play/live-game.svelte';
  import DifferenceList from './DifferenceList.svelte';

  interface Props {
    live: LiveGame;
    change: Checked<Change>;
    /** The words on the button that makes the change. */
    action: string;
    ondone: () => void;
    onback: () => void;
  }

  const { live, change, action, ondone, onback }: Props = $props();
  const changed = (): ReturnType<typeof makeChange> =>
    change.ok ? makeChange(live.game, change.value, Date.now()) : change;
  const preview = $derived(changed());

  function apply(): void {
    live.apply(changed());
    ondone();
  }
</script>

<div
  class="stack"
  role="group"
  aria-label="What changes"
  tabindex="-1"
  {@attach (group) => group.focus()}
>
  {#if preview.ok}
    <DifferenceList before={live.game} after={preview.value} />
  {:else}
    <p class="problem" role="alert">{refusalText(preview.refusal)}</p>
  {/if}
  <div class="row late">
    <button class="button" onclick={onback}>Go back</button>
    {#if preview.ok}<button class="button primary" onclick={apply}>{action}</button>{/if}
  </div>
</div>

<style>
  .primary {
    flex: auto;
  }
</style>
