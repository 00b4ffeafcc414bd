<script lang="ts">
  import { hasExactFinish } from '$lib/rules/rules';
  import { reprievesFor } from '$lib/scoring/verdict';
  import { figure } from '$lib/words/figures';
  import t from '$messages/referee';
  import Choice from '$lib/ui/kit/controls/Choice.svelte';
  import Field from '$lib/ui/kit/controls/Field.svelte';
  import Toggle from '$lib/ui/kit/controls/Toggle.svelte';
  import type { Dispute } from './dispute.svelte';

  /** Asks about the turn around a throw, but only what could change the verdict under these rules. */
  const { dispute }: { dispute: Dispute } = $props();
  const { rules, faces, setting, turn } = $derived(dispute);
  const { mayBeFree, tries } = $derived(reprievesFor(rules, faces, setting));
</script>

{#if mayBeFree}<Toggle label={t.afterHotDice} bind:on={turn.isAfterHotDice} />{/if}
{#if tries > 1}
  <Choice
    legend={t.whichTry}
    options={Array.from({ length: tries }, (_, misses) => [misses, figure(misses + 1)] as const)}
    bind:value={turn.misses}
  />
{/if}
{#if rules.extendAlike}
  <Field
    label={t.aside}
    placeholder={t.asideExample}
    inputmode="numeric"
    bind:value={turn.aside}
    problem={dispute.asideProblem}
  />
{/if}
{#if hasExactFinish(rules)}
  <Field label={t.room} inputmode="numeric" bind:value={turn.room} problem={turn.roomProblem} />
{/if}
