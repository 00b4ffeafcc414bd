<script lang="ts">
  import type { Rules } from '$lib/rules/rules';
  import { opinionsOn, verdictOn } from '$lib/scoring/verdict';
  import { listed } from '$lib/words/locale';
  import { verdictText } from '$lib/words/referee';
  import { rulesName } from '$lib/words/rules';
  import t from '$messages/referee';
  import type { Dispute } from './dispute.svelte';

  const { dispute, all }: { dispute: Dispute; all: Rules[] } = $props();
  const { rules, faces, setting } = $derived(dispute);
  const { agreeing, dissenting } = $derived(opinionsOn(rules, all, faces, setting));
</script>

<section class="card">
  <h2>{t.otherRules}</h2>
  {#each dissenting as other (other)}
    <p><b>{rulesName(other)}</b><br />{verdictText(verdictOn(other, faces, setting))}</p>
  {/each}
  {#if agreeing.length > 0}
    <p>
      {t.agree({
        rules: listed(agreeing.map(rulesName)),
      })}
    </p>
  {/if}
</section>
