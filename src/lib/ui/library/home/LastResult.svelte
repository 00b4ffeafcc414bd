<script lang="ts">
  import Dice5 from '@lucide/svelte/icons/dice-5';
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { Summary } from '$lib/reports/summary';
  import { listedResultText } from '$lib/words/game';
  import { dotted } from '$lib/words/locale';
  import { dayText } from '$lib/words/times';
  import t from '$messages/home';
  import { gameAddress } from '$lib/ui/kit/navigation/addresses';
  import ListRow from '$lib/ui/kit/controls/ListRow.svelte';
  import PlayAgain from './PlayAgain.svelte';

  const { game }: { game: Summary } = $props();
</script>

<div class="list result">
  <ListRow
    icon={game.players.some(({ won }) => won) ? Trophy : Dice5}
    title={listedResultText(game)}
    detail={dotted([dayText(game.playedAt), t.players({ count: game.players.length })])}
    href={gameAddress(game.id)}
    class="lead"
    acts
  />
  <PlayAgain {game} />
</div>

<style>
  .result {
    grid-template-columns: minmax(0, 1fr) fit-content(40%);
    align-items: center;
    padding-right: var(--space-2);
    overflow-wrap: anywhere;
  }

  .result > :global(.plain) {
    border: 0;
  }
</style>
