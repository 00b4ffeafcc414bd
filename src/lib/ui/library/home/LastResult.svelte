<script lang="ts">
  import Dice5 from '@lucide/svelte/icons/dice-5';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { personOf } from '$lib/reports/people/people';
  import type { Summary } from '$lib/reports/summary';
  import { register } from '$lib/storage/library/people.svelte';
  import { listedResultText } from '$lib/words/game';
  import { dotted, listed } from '$lib/words/locale';
  import { dayText } from '$lib/words/times';
  import t from '$messages/home';
  import { address, gameAddress } from '$lib/ui/kit/navigation/addresses';
  import ListRow from '$lib/ui/kit/controls/ListRow.svelte';

  const { game }: { game: Summary } = $props();
  const names = $derived(game.players.map((player) => personOf(register.people, player).name));
</script>

<div class="list result">
  <ListRow
    icon={game.players.some(({ won }) => won) ? Trophy : Dice5}
    title={listedResultText(game)}
    detail={dotted([dayText(game.playedAt), t.players({ count: names.length })])}
    href={gameAddress(game.id)}
    class="lead"
    acts
  />
  <a
    class="button plain"
    href={address('/new', { again: game.id })}
    aria-label={t.againWith({ names: listed(names) })}
  >
    {t.again}
  </a>
</div>

<style>
  .result {
    grid-template-columns: minmax(0, 1fr) fit-content(40%);
    align-items: center;
    padding-right: var(--space-2);
    overflow-wrap: anywhere;
  }

  .result a {
    border: 0;
  }
</style>
