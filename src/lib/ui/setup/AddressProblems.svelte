<script lang="ts">
  import { byCode } from '$lib/words/messages';
  import t from '$messages/sides';
  import { rulesFrom } from '../rules/from-address';
  import { adviceIn } from './advice-from-address';
  import type { SidesRefusal } from './sides-from-address';

  const { query, sides }: { query: URLSearchParams; sides: SidesRefusal | null } = $props();
  const advice = $derived(query.get('advice'));
  const problems = $derived(
    [
      rulesFrom(query).problem,
      sides && byCode(t, sides),
      advice && !adviceIn(query) && t.badAdvice({ text: advice }),
    ].filter(Boolean),
  );
</script>

{#each problems as problem (problem)}<p class="problem" role="alert">{problem}</p>{/each}
