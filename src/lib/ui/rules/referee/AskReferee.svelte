<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { rulesQuery, sentRulesQuery } from '$lib/formats/links/rules-link';
  import { readTypedDice } from '$lib/scoring/typed-dice';
  import { verdictText } from '$lib/words/referee';
  import { facesText } from '$lib/words/scoring';
  import t from '$messages/referee';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import ListRow from '$lib/ui/kit/controls/ListRow.svelte';
  import Field from '$lib/ui/kit/controls/Field.svelte';
  import Dice from '$lib/ui/kit/dice/Dice.svelte';
  import DicePad from '$lib/ui/kit/dice/DicePad.svelte';
  import SendButton from '$lib/ui/kit/send/SendButton.svelte';
  import { RuleChoices } from '../card/choices.svelte';
  import RulesSelect from '../card/RulesSelect.svelte';
  import ClaimTest from './ClaimTest.svelte';
  import type { Dispute } from './dispute.svelte';
  import KeepList from './KeepList.svelte';
  import OtherRules from './OtherRules.svelte';
  import ReadPhoto from './ReadPhoto.svelte';
  import Reasons from './Reasons.svelte';
  import TurnFields from './TurnFields.svelte';

  /** The verdict on any dice that the table enters. */
  const { dispute, game }: { dispute: Dispute; game?: string } = $props();
  const { rules, faces, setting } = $derived(dispute);
  const choices = new RuleChoices(() => rules);
  const verdict = $derived(dispute.verdictUnder(rules));
  const claimed = $derived(readTypedDice(dispute.claim, rules.dice));
</script>

<div class="columns">
  <div class="stack">
    <section class="card" aria-label={t.throw}>
      <div class="stack answer" role="status">
        {#if faces.length > 0}
          <Dice {faces} kept={verdict.keeps[0]?.faces ?? []} size="min(46px, 11.5vw)" />
          <h2 data-testid="verdict">{verdictText(verdict)}</h2>
          {#if verdict.unknown > 0}<p>{t.unknown({ count: verdict.unknown })}</p>{/if}
          {#if dispute.isPartial}<p>{t.oneRoll({ count: faces.length })}</p>{/if}
          <Reasons {rules} {faces} {setting} />
        {:else}
          <h2>{t.ask}</h2>
          <p class="muted">{t.how}</p>
        {/if}
      </div>
      <TurnFields {dispute} />
    </section>
    <RulesSelect
      {choices}
      {rules}
      problem={dispute.asked.problem}
      onchoose={(chosen) => (dispute.asked = { rules: chosen, problem: null })}
    />
    <ReadPhoto
      bind:photo={dispute.photo}
      most={rules.dice}
      onfaces={(seen) => dispute.setThrow(seen)}
    />
  </div>
  <div class="stack">
    <KeepList
      keeps={verdict.keeps}
      claimed={claimed.ok ? claimed.value : []}
      onchoose={(keep) => (dispute.claim = facesText(keep.faces))}
    />
    <div class="list">
      {#if faces.length > 0}
        <ClaimTest {rules} {faces} {setting} bind:claim={dispute.claim} />
        <OtherRules {dispute} all={choices.all} />
        <SendButton
          label={t.send}
          path={address('/referee', { ...sentRulesQuery(rules), ...dispute.query })}
        />
      {/if}
      <ListRow
        icon={BookOpen}
        title={t.ruleCard}
        href={address('/rules', { ...rulesQuery(rules), game })}
      />
    </div>
  </div>
</div>
<div class="footer">
  <DicePad onface={(face) => dispute.add(face)} />
  <div class="entry">
    <Field
      label={t.thrown}
      hideLabel
      placeholder={t.orType}
      inputmode="numeric"
      bind:value={dispute.typed}
      problem={dispute.diceProblem}
    />
    <button class="button" data-repeats aria-label={t.undo} onclick={() => dispute.removeLast()}>
      <Undo2 />
    </button>
    <button class="button" onclick={() => dispute.clear()}>{t.clear}</button>
  </div>
</div>

<style>
  .answer {
    gap: var(--space-2);
    min-height: 6rem;
  }

  /* At the foot of the screen, the dice stay under the thumb as the answer grows. */
  .footer {
    --pad-columns: 6;
    --key: min(52px, 13.5vw);
    --gap: min(6px, 1.4vw);

    gap: var(--space-3);
    text-align: left;
  }

  .footer :global(.ivory) {
    min-height: var(--target);
  }

  .entry {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    align-items: start;
    gap: var(--gap);
  }
</style>
