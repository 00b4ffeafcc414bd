<script lang="ts">
  import { personOf } from '$lib/reports/people/people';
  import type { Summary } from '$lib/reports/summary';
  import { register } from '$lib/storage/library/people.svelte';
  import { listed } from '$lib/words/locale';
  import t from '$messages/home';
  import { getFeatures } from '$lib/ui/game/session/features';
  import { address } from '$lib/ui/kit/navigation/addresses';

  const { game }: { game: Summary } = $props();
  const { events } = getFeatures();
  const nextLink = $derived(events?.nextLink(game.id));
  const names = $derived(game.players.map((player) => personOf(register.people, player).name));
</script>

{#if nextLink}
  <a class="button plain" href={nextLink.href}>{nextLink.label}</a>
{:else}
  <a
    class="button plain"
    href={address('/new', { again: game.id })}
    aria-label={t.againWith({ names: listed(names) })}
  >
    {t.again}
  </a>
{/if}
