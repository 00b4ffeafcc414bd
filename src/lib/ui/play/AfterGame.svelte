<script lang="ts">
  import { rematchOf } from '$lib/game/new-game';
  import type { Game } from '$lib/game/record';
  import { address } from '../common/addresses';
  import Icon from '../common/Icon.svelte';
  import { startGame } from './start';

  const { game, onundo }: { game: Game; onundo: () => void } = $props();
</script>

<div class="late">
  <button class="button large primary" onclick={() => startGame(rematchOf(game))}>Rematch</button>
  <a class="button" href={address('/review', { id: game.id })}>Game review</a>
  <a class="button" href={address('/share', { id: game.id })}>Share</a>
  <button class="button" onclick={onundo}><Icon name="undo" />Undo</button>
  <a class="button" href={address('/new')}>New game</a>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 6px;
  }

  .large {
    grid-column: 1 / -1;
  }
</style>
