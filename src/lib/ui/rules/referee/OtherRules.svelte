<script lang="ts">
  import GitCompareArrows from '@lucide/svelte/icons/git-compare-arrows';
  import type { Rules } from '$lib/rules/rules';
  import { opinionsOn } from '$lib/scoring/verdict';
  import { listed } from '$lib/words/locale';
  import { verdictText } from '$lib/words/referee';
  import { rulesName } from '$lib/words/rules';
  import t from '$messages/referee';
  import Fold from '$lib/ui/kit/controls/Fold.svelte';
  import type { Dispute } from './dispute.svelte';

  const { dispute, all }: { dispute: Dispute; all: Rules[] } = $props();
  const { rules, faces, setting } = $derived(dispute);
  const { agreeing, dissenting } = $derived(opinionsOn(rules, all, faces, setting));
</script>

<Fold
  icon={GitCompareArrows}
  title={t.otherRules}
  detail={t.other.differ({ count: dissenting.length })}
>
  {#each dissenting as other (other)}
    <p><b>{rulesName(other)}</b><br />{verdictText(dispute.verdictUnder(other))}</p>
  {/each}
  {#if agreeing.length > 0}<p>{t.agree({ rules: listed(agreeing.map(rulesName)) })}</p>{/if}
</Fold>
