<script lang="ts">
  import { lastDeadThrow, lastTurn } from '$lib/game/entering';
  import type { Game } from '$lib/game/record/record';
  import { whoPlayed, type GameState } from '$lib/game/replay/state';
  import { awardsOf } from '$lib/reports/awards';
  import { turnText } from '$lib/words/game';
  import padWords from '$messages/pad';
  import t from '$messages/result';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import Icon from '$lib/ui/kit/controls/Icon.svelte';
  import OtherKeeps from '../pad/OtherKeeps.svelte';
  import type { Pad } from '../pad/pad.svelte';
  import { getFeatures } from '../session/features';
  import { startRematch } from '../session/start';

  const {
    game,
    state: gameState,
    pad,
    onshare,
  }: { game: Game; state: GameState; pad: Pad; onshare: () => void } = $props();
  const last = $derived(lastTurn(game));
  const endedByItself = $derived(lastDeadThrow(game)?.isAutomatic ?? false);
  let showsKeeps = $state(false);
  const { sharing } = getFeatures();
</script>

{#snippet newGame()}<a class="button" href={address('/new')}>{t.newGame}</a>{/snippet}

<dl>
  {#each awardsOf(gameState) as { code, name, value } (code)}
    <div>
      <dt>{t.award[code].title}</dt>
      <dd><bdi class="clip">{name}</bdi> <span>{t.award[code].figure({ value })}</span></dd>
    </div>
  {/each}
</dl>
{#if sharing?.isAtTable()}<p class="held" role="status">{pad.holdMessage}</p>{/if}
{#if endedByItself}
  {#if showsKeeps}<OtherKeeps {pad} />{/if}
  <div class="row">
    {@render newGame()}
    {#if pad.source.otherKeeps.length > 0 && !showsKeeps}
      <button class="button" onclick={() => (showsKeeps = true)}>{padWords.reallyKept}</button>
    {/if}
  </div>
{/if}
<div class="pad-actions">
  <button class="button" data-repeats onclick={() => pad.undo()}>
    <Icon name="undo" />{t.undo}
  </button>
  <a class="button" href={address('/review', { id: game.id })}>{t.review}</a>
  <button class="button" onclick={onshare}>
    <Icon name="picture" />{t.picture}
  </button>
</div>
<div class="pad-ends">
  {#if last && endedByItself}
    <!-- This is where Farkle was, and people tap that from habit, so nothing here responds. -->
    <p>{turnText(whoPlayed(gameState, last), last)}</p>
  {:else}
    {@render newGame()}
  {/if}
  <button
    class={['button', { primary: !pad.isHeld }]}
    data-once
    onclick={() => startRematch(game, sharing)}
  >
    {sharing?.awaitsRematch(game.id) ? t.rematchAsked : t.rematch}
  </button>
</div>

<style>
  dl {
    display: flex;
    gap: var(--gap);
    padding-block: var(--gap);
    font-size: var(--status-size);
    line-height: 1.2;
    text-align: center;
  }

  dl div {
    flex: 1;
    min-width: 0;
  }

  dt {
    color: var(--gold);
    font: 700 1em/1.3 var(--display);
  }

  dd {
    display: grid;
  }

  bdi {
    font-weight: 600;
  }

  dd span,
  p {
    color: var(--muted);
    font-size: var(--caption);
  }

  p {
    align-self: center;
    line-height: 1.15;
  }

  /* It keeps its room, so that the buttons do not move when a hold ends. */
  .held {
    min-height: 1.15em;
    margin-bottom: var(--gap);
    color: var(--gold);
    text-align: center;
  }

  .row > * {
    flex: 1;
    font-size: var(--label);
  }

  @media (max-height: 24em) {
    dl {
      display: none;
    }
  }
</style>
