<script lang="ts">
  import { lastTurn } from '$lib/game/entering';
  import type { Game } from '$lib/game/record/record';
  import type { GameState } from '$lib/game/replay/state';
  import t from '$messages/news';
  import Banner from '../pad/Banner.svelte';
  import { spokenNews, tableNews } from './news';

  const { game, state }: { game: Game; state: GameState } = $props();
  const line = $derived(lastTurn(game));
  const news = $derived(tableNews(game, state));
</script>

{#key line?.seq}
  {#if line}<span class="spoken">{spokenNews(state, line)}</span>{/if}
  {#if news}<Banner {...news} />{/if}
  {#if line && state.up}<span class="spoken">{t.next({ name: state.up.next.name })}</span>{/if}
{/key}
