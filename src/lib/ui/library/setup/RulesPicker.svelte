<script lang="ts">
  import type { Snippet } from 'svelte';
  import { sameRules } from '$lib/rules/keys';
  import type { Rules } from '$lib/rules/rules';
  import { aboutRules } from '$lib/words/rule-summary';
  import common from '$messages/common';
  import t from '$messages/setup';
  import { RuleChoices } from '$lib/ui/rules/card/choices.svelte';

  interface Props {
    rules: Rules;
    /** Whether these only stand in for rules that are still being read, and so are not shown. */
    isPending?: boolean;
    children?: Snippet;
  }

  let { rules = $bindable(), isPending = false, children }: Props = $props();
  let open = $state(false);
  const choices = new RuleChoices(() => rules);
  const name = $props.id();
</script>

<details bind:open>
  <summary>
    <span class="grow">
      <b>{t.rulesNamed({ rules: isPending ? '…' : choices.label(rules) })}</b>
      {#if !open}<span class="muted" style:visibility={isPending ? 'hidden' : null}>
          {aboutRules(rules)}
        </span>{/if}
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
          checked={!isPending && sameRules(choice, rules)}
          onchange={() => (rules = choice)}
        />
        <span class="grow">
          <b>{choices.label(choice)}</b>
          <span class="muted">{aboutRules(choice)}</span>
        </span>
      </label>
    {/each}
    {#if choices.hasFailed}<p class="problem">{common.savedRulesMissing}</p>{/if}
    {@render children?.()}
  </fieldset>
</details>

<style>
  summary {
    display: flex;
    min-height: var(--target);
    align-items: center;
    gap: 0.75rem;
    padding: 0;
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
    margin-top: 0.75rem;
  }

  .muted {
    display: block;
    font-size: 0.85rem;
    line-height: 1.3;
  }
</style>
