<script lang="ts">
  import type { Snippet } from 'svelte';
  import { sameRules } from '$lib/rules/keys';
  import { PRESETS, PRESET_IDS } from '$lib/rules/presets';
  import type { Rules } from '$lib/rules/rules';
  import { ruleSummary } from '$lib/words/rule-summary';
  import common from '$messages/common';
  import names from '$messages/rules';
  import t from '$messages/setup';
  import { RuleChoices } from '../rules/choices.svelte';

  let { rules = $bindable(), children }: { rules: Rules; children: Snippet } = $props();
  let open = $state(false);
  const choices = new RuleChoices(() => rules);
  const name = $props.id();
</script>

{#snippet summary(of: Rules)}
  {const preset = $derived(PRESET_IDS.find((id) => sameRules(PRESETS[id], of)))}
  <span class="muted">{preset ? names.about[preset] : ruleSummary(of)}</span>
{/snippet}

<details class="card" bind:open>
  <summary>
    <span class="grow">
      <b>{t.rulesNamed({ rules: choices.label(rules) })}</b>
      {#if !open}{@render summary(rules)}{/if}
    </span>
    <span class="change">{open ? t.done : t.change}</span>
  </summary>
  <fieldset class="stack">
    <legend class="spoken">{t.rules}</legend>
    {#each choices.all as choice (choice)}
      <label class="option">
        <input
          type="radio"
          {name}
          checked={sameRules(choice, rules)}
          onchange={() => (rules = choice)}
        />
        <span class="grow">
          <b>{choices.label(choice)}</b>
          {@render summary(choice)}
        </span>
      </label>
    {/each}
    {#if choices.hasFailed}<p class="problem">{common.savedRulesMissing}</p>{/if}
    {@render children()}
  </fieldset>
</details>

<style>
  summary {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    font-weight: 400;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  .change {
    color: var(--accent);
    font-weight: 600;
    text-decoration: underline;
  }

  .stack {
    gap: 0.4rem;
  }

  .muted {
    display: block;
    font-size: 0.85rem;
    line-height: 1.3;
  }
</style>
