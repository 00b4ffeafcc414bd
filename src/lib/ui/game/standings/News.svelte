<script lang="ts">
  import { lastTurn } from '$lib/game/entering';
  import type { Game } from '$lib/game/record/record';
  import { openerOf } from '$lib/game/replay/ending';
  import { whoPlayed, type GameState } from '$lib/game/replay/state';
  import { justUndone } from '$lib/game/undo';
  import { signed } from '$lib/words/figures';
  import { finalRoundCause, totalText, turnText } from '$lib/words/game';
  import { stageText } from '$lib/words/stage';
  import t from '$messages/news';
  import Banner from '../pad/Banner.svelte';

  const { game, state }: { game: Game; state: GameState } = $props();
  const line = $derived(lastTurn(game));
  const undone = $derived(justUndone(game));
  const name = $derived(line ? whoPlayed(state, line) : '');
  const isNewLeader = $derived(state.final?.isChallenge && openerOf(state.final) === line?.player);
</script>

{#key line?.seq}
  {#if undone}
    <Banner tone="gold" title={t.undone({ kind: undone })} detail={t.undoneDetail} />
  {:else if line?.countsAs === 'farkle'}
    <Banner
      tone="farkle"
      title={line.penalised || line.firstThrowCost
        ? t.farkle.penalty({ points: signed(line.change) })
        : t.farkle.title}
      detail={line.penalised
        ? t.farkle.streak({ name, count: line.before.streak + 1 })
        : line.firstThrowCost
          ? t.farkle.firstThrow({ name })
          : t.farkle.detail({ name, points: line.scored.points })}
      faces={line.play.throws.at(-1)?.faces}
    />
  {:else if line?.countsAs === 'bust'}
    <Banner
      tone="farkle"
      title={t.bust.title}
      detail={t.bust.detail({ name })}
      faces={line.play.throws.at(-1)?.faces}
    />
  {:else if state.final && (!line?.inFinalRound || isNewLeader)}
    {const stage = $derived(stageText(state))}
    <Banner
      tone="gold"
      title={line?.countsAs === 'bank' ? t.finalBank({ stage, points: line.change }) : stage}
      detail={finalRoundCause(state)}
    />
  {:else if state.up && state.makeUps[0] === state.up.id}
    <Banner tone="gold" title={t.makeUp({ name: state.up.name })} />
  {:else if line}
    <Banner tone="plain" title={turnText(name, line)} detail={totalText(line)} />
  {/if}
  {#if line && state.up}<span class="spoken">{t.next({ name: state.up.next.name })}</span>{/if}
{/key}
