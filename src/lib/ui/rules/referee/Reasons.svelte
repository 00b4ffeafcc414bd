<script lang="ts">
  import type { Rules } from '$lib/rules/rules';
  import type { Face } from '$lib/scoring/dice';
  import { dieReasons } from '$lib/scoring/die-reasons';
  import { readingsOf } from '$lib/scoring/readings';
  import type { Setting } from '$lib/scoring/verdict';
  import { dieReasonText, readingText } from '$lib/words/referee';

  interface Props {
    rules: Rules;
    faces: Face[];
    setting: Setting;
    aside?: Face[];
  }

  const { rules, faces, setting, aside }: Props = $props();
</script>

{#each dieReasons(rules, faces, setting, aside) as reason (reason)}
  <p>{dieReasonText(reason)}</p>
{/each}
{#each readingsOf(rules, faces) as reading (reading.taken)}
  <p class="muted">{readingText(reading)}</p>
{/each}
