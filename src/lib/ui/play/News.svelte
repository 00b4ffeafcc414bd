<script lang="ts">
  import { lastTurn } from '$lib/game/entering';
  import type { Game } from '$lib/game/record/record';
  import { replay } from '$lib/game/replay/replay';
  import { nameOf } from '$lib/game/replay/state';
  import { finalRoundCause, stageText, turnText, undoneText } from '$lib/game/wording';
  import { figure, numberWord, signed } from '$lib/rules/text';
  import Banner from '../pad/Banner.svelte';

  const { game }: { game: Game } = $props();
  const state = $derived(replay(game));
  const line = $derived(lastTurn(game));
  const undone = $derived(undoneText(game));
  const name = $derived(line && nameOf(state, line.player));
</script>

{#key line?.seq}
  {#if undone}<Banner
      tone="gold"
      title="Undone: {undone}"
      detail="The sheet shows before and after"
    />{:else if line?.verdict === 'farkle'}
    {const lost = $derived(line.scored.points)}
    <Banner
      tone="farkle"
      title={line.penalised ? `Farkle! Penalty ${signed(line.change)}` : 'Farkle!'}
      detail={line.penalised
        ? `${name}: ${numberWord(line.streakRounds.length)} in a row`
        : `${name} ${lost ? `loses ${figure(lost)}` : 'scores nothing'}`}
      faces={line.play.throws.at(-1)?.faces}
    />
  {:else if state.final && state.up && !line?.inFinalRound}
    <Banner tone="gold" title="{stageText(state)}!" detail={finalRoundCause(state)} />
  {:else if line}
    <Banner tone="plain" title="{name} {turnText(line)}" detail="Total {figure(line.total)}" />
  {/if}
  {#if line && state.up}<span class="spoken">Next: {state.up.name}.</span>{/if}
{/key}
