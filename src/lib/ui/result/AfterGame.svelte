<script lang="ts">
  import { lastTurn } from '$lib/game/entering';
  import type { Game } from '$lib/game/record/record';
  import { whoPlayed, type GameState } from '$lib/game/replay/state';
  import { awardsOf } from '$lib/reports/awards';
  import { currentRematchOf } from '$lib/storage/library/rematch';
  import t from '$messages/result';
  import { address } from '../common/addresses';
  import Icon from '../common/Icon.svelte';
  import { sharing } from '../live/sharing.svelte';
  import OtherKeeps from '../pad/OtherKeeps.svelte';
  import type { Pad } from '../pad/pad.svelte';
  import { startGame } from '../play/start';

  const {
    game,
    state: gameState,
    pad,
    onshare,
  }: { game: Game; state: GameState; pad: Pad; onshare: () => void } = $props();
  const last = $derived(lastTurn(game));

  function rematch(): void {
    const room = sharing.parts?.rooms.current;
    // Only the scorekeeper's phone can take the table on to another game, so it is asked to.
    if (room?.live?.game.id === game.id && room.view.part === 'allowed')
      room.command(({ follower }) => follower?.rematch());
    else void startGame(currentRematchOf(game));
  }
</script>

<dl>
  {#each awardsOf(gameState) as { code, name, value } (code)}
    <div>
      <dt>{t.award[code].title}</dt>
      <dd><bdi class="clip">{name}</bdi> <span>{t.award[code].figure({ value })}</span></dd>
    </div>
  {/each}
</dl>
{#if last && pad.source.otherKeeps.length > 0}
  <p>{t.lastFarkle({ name: whoPlayed(gameState, last) })}</p>
  <OtherKeeps {pad} />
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
  {#if pad.acknowledges}
    <!-- This is where Farkle was, and people tap that from habit. -->
    <button class="button" data-once onclick={() => pad.moveOn()}>{t.seenFarkle}</button>
  {:else}
    <a class="button" href={address('/new')}>{t.newGame}</a>
  {/if}
  <button class="button primary" data-once onclick={rematch}>
    {t.rematch}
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
    font-size: calc(var(--status-size) * 0.9);
  }

  @media (max-height: 24em) {
    dl {
      display: none;
    }
  }
</style>
