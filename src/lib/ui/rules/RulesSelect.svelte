<script lang="ts">
  import { sameRules } from '$lib/rules/keys';
  import type { Rules } from '$lib/rules/rules';
  import { rulesName } from '$lib/words/rules';
  import t from '$messages/common';
  import { RuleChoices } from './choices.svelte';

  interface Props {
    choices: RuleChoices;
    rules: Rules;
    label?: string;
    problem?: string | null;
    onchoose: (rules: Rules) => void;
  }

  const { choices, rules, label = t.rules, problem, onchoose }: Props = $props();
  const id = $props.id();
</script>

<div class="row">
  <label for={id}><b>{label}</b></label>
  <select {id} onchange={({ currentTarget }) => onchoose(choices.all[currentTarget.selectedIndex])}>
    {#each choices.all as choice (choice)}<option selected={sameRules(choice, rules)}>
        {rulesName(choice)}
      </option>{/each}
  </select>
</div>
{#if choices.hasFailed}<p class="muted">{t.savedRulesMissing}</p>{/if}
{#if problem}<p class="problem" role="alert">{problem}</p>{/if}

<style>
  select {
    flex: 1 1 9rem;
  }
</style>
