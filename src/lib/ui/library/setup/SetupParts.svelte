<script lang="ts" module>
  export type Part = 'rules' | 'findRules' | 'starter' | 'options';
</script>

<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Dices from '@lucide/svelte/icons/dices';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import { dotted } from '$lib/words/locale';
  import { briefRules } from '$lib/words/rule-summary';
  import t from '$messages/setup';
  import shell from '$messages/shell';
  import sides from '$messages/sides';
  import OnDemand from '$lib/ui/app/shell/OnDemand.svelte';
  import AdviceChoice from '$lib/ui/game/advice/AdviceChoice.svelte';
  import ListRow from '$lib/ui/kit/controls/ListRow.svelte';
  import { RuleChoices } from '$lib/ui/rules/card/choices.svelte';
  import type { SetupForm } from './form.svelte';
  import FromPaper from './FromPaper.svelte';
  import PartSheet from './PartSheet.svelte';
  import RulesOptions from './RulesOptions.svelte';
  import SidesFields from './SidesFields.svelte';
  import StarterOptions from './StarterOptions.svelte';

  /** All of set-up but the names: three rows that say how things stand, each with its sheet. */
  interface Props {
    form: SetupForm;
    open: Part | null;
    /** Whether the last table's rules are still being read. */
    isPending: boolean;
  }

  let { form, open = $bindable(), isPending }: Props = $props();
  const { seats, paper } = $derived(form);
  // Without the length, so that typing a target adds no choice to the list.
  const choices = new RuleChoices(() => form.picked);
  const whoStarts = $derived(paper.isOn ? t.whoStarted : t.whoStarts);
  const starter = $derived.by(() => {
    if (seats.length < 2) return whoStarts;
    return (paper.isOn ? t.wentFirst : t.goesFirst)({ name: form.label(form.starter) });
  });
  const chosenOptions = $derived(
    dotted([
      form.sides.length < seats.length && sides.count({ count: form.sides.length }),
      paper.isOn ? t.chosen.paper : form.sides.some(([seat]) => seat.headStart) && t.chosen.starts,
      form.advice !== 'request' && t.chosen.advice({ isOff: form.advice === 'off' }),
    ]),
  );
  const onclose = (): null => (open = null);
</script>

<div class="list">
  <ListRow
    icon={BookOpen}
    title={isPending ? '…' : choices.label(form.rules)}
    detail={isPending ? '…' : (form.length.problem ?? briefRules(form.rules))}
    aria-label={t.rulesNamed({
      rules: isPending ? '…' : dotted([choices.label(form.rules), briefRules(form.rules)]),
    })}
    class={{ problem: form.length.problem }}
    onclick={() => (open = 'rules')}
  />
  <ListRow
    icon={Dices}
    title={starter}
    detail={seats.length === 1 ? t.alone : null}
    onclick={() => (open = 'starter')}
  />
  <ListRow
    icon={SlidersHorizontal}
    title={t.more}
    detail={chosenOptions || t.aboutMore}
    class={{ problem: !form.hasSoundOptions }}
    onclick={() => (open = 'options')}
  />
</div>

{#if open === 'rules'}
  <PartSheet title={t.rules} {onclose}>
    <RulesOptions {form} {choices} {isPending} onunsure={() => (open = 'findRules')} />
  </PartSheet>
{:else if open === 'findRules'}
  <OnDemand load={() => import('./FindRules.svelte')} failure={shell.notLoaded.text}>
    {#snippet children({ default: FindRules })}
      <FindRules length={form.length} onfound={(rules) => form.scoreBy(rules)} {onclose} />
    {/snippet}
  </OnDemand>
{:else if open === 'starter'}
  <PartSheet title={whoStarts} {onclose}><StarterOptions {form} /></PartSheet>
{:else if open === 'options'}
  <PartSheet title={t.more} {onclose}>
    <div class="card"><AdviceChoice bind:value={form.advice} /></div>
    <div class="card"><SidesFields {form} /></div>
    {#if seats.length > 0}<FromPaper {form} />{/if}
  </PartSheet>
{/if}
