<script lang="ts">
  import { sameRules } from '$lib/rules/keys';
  import type { Rules } from '$lib/rules/rules';
  import t from '$messages/common';
  import Select from '$lib/ui/kit/controls/Select.svelte';
  import type { RuleChoices } from './choices.svelte';

  interface Props {
    choices: RuleChoices;
    rules: Rules;
    label?: string;
    problem?: string | null;
    onchoose: (rules: Rules) => void;
  }

  const { choices, rules, label = t.rules, problem, onchoose }: Props = $props();
  const id = $props.id();
  const chosen = $derived(choices.all.find((choice) => sameRules(choice, rules)) ?? rules);
</script>

<div class="row">
  <label for={id}><b>{label}</b></label>
  <Select
    {id}
    options={choices.all.map((choice) => [choice, choices.label(choice)] as const)}
    bind:value={() => chosen, onchoose}
  />
</div>
{#if choices.hasFailed}<p class="muted">{t.savedRulesMissing}</p>{/if}
{#if problem}<p class="problem" role="alert">{problem}</p>{/if}

<style>
  div :global(select) {
    flex: 1 1 9rem;
  }
</style>
