<script lang="ts">
  import { personOf } from '$lib/reports/people/people';
  import type { Summary } from '$lib/reports/summary';
  import { register } from '$lib/storage/library/people.svelte';
  import { listed } from '$lib/words/locale';
  import t from '$messages/home';
  import { address } from '$lib/ui/kit/navigation/addresses';

  const { game }: { game: Summary } = $props();
  const names = $derived(game.players.map((player) => personOf(register.people, player).name));
</script>

<a
  class="button plain"
  href={address('/new', { again: game.id })}
  aria-label={t.againWith({ names: listed(names) })}
>
  {t.again}
</a>
