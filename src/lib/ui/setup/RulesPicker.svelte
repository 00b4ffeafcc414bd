<script lang="ts">
  import { sameRules } from '$lib/rules/presets';
  import type { Rules } from '$lib/rules/rules';
  import { ruleSummary } from '$lib/rules/wording';
  import { RuleChoices } from '../rules/choices.svelte';

  let { rules = $bindable() }: { rules: Rules } = $props();
  const choices = new RuleChoices(() => rules);
  const name = $props.id();
</script>

<fieldset>
  <legend>Rules</legend>
  <div class="stack">
    {#each choices.all as choice (choice)}
      <label>
        <input
          type="radio"
          {name}
          checked={sameRules(choice, rules)}
          onchange={() => (rules = choice)}
        />
        <span class="grow">
          <b>{choice.name}</b> <span class="muted">{ruleSummary(choice)}</span>
        </span>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  .stack {
    gap: 0.4rem;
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
    font-size: 0.8rem;
    line-height: 1.3;
  }
</style>
