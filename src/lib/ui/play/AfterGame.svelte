<script lang="ts">
  import { rematchOf } from '$lib/game/new-game';
  import type { Game } from '$lib/game/record/record';
  import { address } from '../common/addresses';
  import Icon from '../common/Icon.svelte';
  import { startGame } from './start';

  const { game, onundo }: { game: Game; onundo: () => void } = $props();
</script>

<!-- Undo lies where the pad has it, so that tapping it again steps further back. -->
<div class="late">
  <button class="button" onclick={onundo}><Icon name="undo" />Undo</button>
  <a class="button" href={address('/review', { id: game.id })}>Review</a>
  <a class="button" href={address('/share', { id: game.id })}>Share</a>
  <a class="button large" href={address('/new')}>New game</a>
  <button class="button large primary" onclick={() => startGame(rematchOf(game))}>Rematch</button>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 6px;
  }

  .button {
    flex-wrap: wrap;
    padding: 0;
    font-size: min(1rem, 6.5vw);
  }

  .large {
    min-height: min(var(--key), 4rem);
  }

  .primary {
    grid-column: span 2;
    font-size: 1.125rem;
  }
</style>
