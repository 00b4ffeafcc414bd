<script lang="ts">
  import type { ActiveGame } from '$lib/storage/play/active-game.svelte';
  import { dotted } from '$lib/words/locale';
  import { lengthText } from '$lib/words/rule-summary';
  import { rulesName } from '$lib/words/rules';
  import { stageText } from '$lib/words/stage';
  import t from '$messages/display';
  import { gameAddress } from '$lib/ui/kit/navigation/addresses';
  import { Session } from '../session/session.svelte';
  import { followRematches } from './next-game.svelte';
  import TableDisplay from './TableDisplay.svelte';

  const { active }: { active: ActiveGame } = $props();
  const session = new Session(() => active);
  const { game, state } = $derived(session);

  followRematches(() => active);
</script>

<svelte:head><title>{t.title}</title></svelte:head>

<TableDisplay {session} screen="display">
  {#snippet header()}
    <div class="row">
      <h1 class={{ final: state.final }}>{stageText(state)}</h1>
      <p class="grow">
        {dotted([rulesName(state.rules), lengthText(state.rules)])}
      </p>
      <a class="button" href={gameAddress(game.id)}>{t.back}</a>
    </div>
  {/snippet}
</TableDisplay>

<style>
  .row {
    column-gap: 0.7em;
  }

  h1 {
    font-size: 1.4em;
  }

  .final {
    color: var(--gold);
  }

  p {
    flex-basis: 9em;
    color: var(--muted);
    font-size: 0.8em;
  }

  a {
    font-size: 0.9rem;
  }
</style>
