<script lang="ts">
  import { excerpt } from '$lib/game/names';
  import { byCode } from '$lib/words/messages';
  import setup from '$messages/setup';
  import t from '$messages/sides';
  import { rulesFrom } from '$lib/ui/rules/card/from-address';
  import { adviceIn } from './advice-from-address';
  import { playersFrom } from './players-from-address';
  import type { SidesRefusal } from './sides-from-address';

  const { query, sides }: { query: URLSearchParams; sides: SidesRefusal | null } = $props();
  const advice = $derived(query.get('advice'));
  const players = $derived(playersFrom(query));
  const problems = $derived(
    [
      rulesFrom(query).problem,
      !players.ok && setup.longList(players.refusal),
      sides && byCode(t, sides),
      advice && !adviceIn(query) && t.badAdvice({ text: excerpt(advice) }),
    ].filter(Boolean),
  );
</script>

{#each problems as problem (problem)}<p class="problem" role="alert">{problem}</p>{/each}
