<script lang="ts">
  import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import { rulesQuery } from '$lib/formats/links/rules-link';
  import { sameRules } from '$lib/rules/keys';
  import { aboutRules } from '$lib/words/rule-summary';
  import common from '$messages/common';
  import t from '$messages/setup';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import type { RuleChoices } from '$lib/ui/rules/card/choices.svelte';
  import ListRow from '$lib/ui/kit/controls/ListRow.svelte';
  import type { SetupForm } from './form.svelte';
  import LengthFields from './LengthFields.svelte';

  interface Props {
    form: SetupForm;
    choices: RuleChoices;
    /** Whether the form's rules only stand in for some that are still being read. */
    isPending: boolean;
    onunsure: () => void;
  }

  const { form, choices, isPending, onunsure }: Props = $props();
  const name = $props.id();
</script>

<div class="card"><LengthFields length={form.length} /></div>
<div class="list">
  <ListRow icon={CircleQuestionMark} title={t.notSure} onclick={onunsure} />
  <ListRow
    icon={SlidersHorizontal}
    title={t.houseRules}
    href={address('/editor', { ...rulesQuery(form.rules), for: 'new' })}
  />
</div>
<fieldset class="stack">
  <legend class="spoken">{t.rules}</legend>
  {#each choices.all as choice (choice)}
    <label class="option">
      <input
        type="radio"
        {name}
        checked={!isPending && sameRules(choice, form.picked)}
        onchange={() => form.pick(choice)}
      />
      <span class="grow">
        <b>{choices.label(choice)}</b>
        <small class="muted">{aboutRules(choice)}</small>
      </span>
    </label>
  {/each}
  {#if choices.hasFailed}<p class="problem">{common.savedRulesMissing}</p>{/if}
</fieldset>

<style>
  fieldset {
    gap: var(--gap);
  }
</style>
