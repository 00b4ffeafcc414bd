<script lang="ts">
  import type { ActiveGame } from '$lib/storage/play/active-game.svelte';
  import t from '$messages/display';
  import { address, gameAddress } from '$lib/ui/kit/navigation/addresses';
  import Stage from '../standings/Stage.svelte';
  import { Session } from '../session/session.svelte';
  import { TableWatch } from './table-watch.svelte';
  import TableDisplay from './TableDisplay.svelte';

  const { active }: { active: ActiveGame } = $props();
  const session = new Session(() => active);
  const watch = new TableWatch(() => active);
</script>

<svelte:head><title>{t.title}</title></svelte:head>

<TableDisplay {session} screen="display" stopped={watch.isStopped ? stopped : undefined}>
  {#snippet header()}
    <div class="row">
      <Stage {session} />
      <a class="button plain" href={gameAddress(session.game.id)}>{t.back}</a>
    </div>
  {/snippet}
</TableDisplay>

{#snippet stopped()}
  <div class="card paper" role="status">
    <h2>{t.stopped}</h2>
    {#if watch.otherGame}
      <p>{t.movedOn}</p>
      <a class="button primary" href={address('/display', { id: watch.otherGame })}>{t.follow}</a>
    {/if}
  </div>
{/snippet}

<style>
  .row {
    padding-left: var(--space-3);
  }

  .plain {
    color: var(--muted);
  }
</style>
