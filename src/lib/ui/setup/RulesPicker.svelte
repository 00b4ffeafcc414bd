<script lang="ts">
  import type { Snippet } from 'svelte';
  import { sameRules } from '$lib/rules/keys';
  import { PRESETS, PRESET_IDS } from '$lib/rules/presets';
  import type { Rules } from '$lib/rules/rules';
  import { rulesName } from '$lib/words/rules';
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
  <span class="muted">
    {#if preset}{names.about[preset]}{:else}
      {#await import('./later') then later}{later.ruleSummary(of)}{:catch}{common.notLoaded}{/await}
    {/if}
  </span>
{/snippet}

<details class="card" bind:open>
  <summary>
    <span class="grow">
      <b>{t.rulesNamed({ rules: rulesName(rules) })}</b>
      {#if !open}{@render summary(rules)}{/if}
    </span>
    <span class="change">{open ? t.done : t.change}</span>
  </summary>
  <fieldset class="stack">
    <legend class="spoken">{t.rules}</legend>
    {#each choices.all as choice (choice)}
      <label>
        <input
          type="radio"
          {name}
          checked={sameRules(choice, rules)}
          onchange={() => (rules = choice)}
        />
        <span class="grow">
          <b>{rulesName(choice)}</b>
          {@render summary(choice)}
        </span>
      </label>
    {/each}
    {#if choices.hasFailed}<p class="problem">{common.savedRulesMissing}</p>{/if}
    {@render children()}
  </fieldset>
</details>

<style>
  details {
    display: block;
    padding-block: 0;
  }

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
    padding-bottom: 0.75rem;
  }

  label {
    position: relative;
    display: flex;
    padding: 0.5rem 0.75rem 0.5rem 2.4rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  /* The input is the whole card, and its dot is drawn beside the name. */
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }

  label::before {
    content: '';
    position: absolute;
    top: 0.65rem;
    left: 0.7rem;
    width: 1.1rem;
    height: 1.1rem;
    border: 2px solid var(--edge);
    border-radius: 50%;
  }

  label:has(:checked) {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }

  label:has(:checked)::before {
    border: 0.35rem solid var(--accent);
  }

  .muted {
    display: block;
    font-size: 0.85rem;
    line-height: 1.3;
  }
</style>
