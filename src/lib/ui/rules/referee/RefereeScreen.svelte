<script lang="ts">
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { rulesQuery, sentRulesQuery } from '$lib/formats/links/rules-link';
  import type { Face } from '$lib/scoring/dice';
  import { readingsOf } from '$lib/scoring/readings';
  import { verdictOn } from '$lib/scoring/verdict';
  import { readingText, verdictText } from '$lib/words/referee';
  import t from '$messages/referee';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import Field from '$lib/ui/kit/controls/Field.svelte';
  import Dice from '$lib/ui/kit/dice/Dice.svelte';
  import DicePad from '$lib/ui/kit/dice/DicePad.svelte';
  import { faceOf, shortcutOf } from '$lib/ui/kit/input/keys';
  import { RuleChoices } from '../card/choices.svelte';
  import RulesSelect from '../card/RulesSelect.svelte';
  import SendButton from '$lib/ui/kit/send/SendButton.svelte';
  import Page from '$lib/ui/kit/page/Page.svelte';
  import ClaimTest from './ClaimTest.svelte';
  import { Dispute } from './dispute.svelte';
  import OtherRules from './OtherRules.svelte';
  import ReadPhoto from './ReadPhoto.svelte';
  import TurnFields from './TurnFields.svelte';

  const game = page.url.searchParams.get('game') ?? undefined;
  const dispute = new Dispute(page.url.searchParams);
  const { rules, faces, setting } = $derived(dispute);
  const choices = new RuleChoices(() => rules);
  const verdict = $derived(verdictOn(rules, faces, setting));
  let photo = $state.raw<File | null>(null);

  /** What a photo showed stays in view until the dice are changed by hand. */
  function byHand(change: () => void): void {
    change();
    photo = null;
  }

  const add = (face: Face): void => byHand(() => dispute.add(face));
  const removeLast = (): void => byHand(() => dispute.removeLast());
  const clear = (): void => byHand(() => dispute.setThrow([]));

  function onkeydown(event: KeyboardEvent): void {
    const key = shortcutOf(event) ?? '';
    const face = faceOf(key);
    if (face) add(face);
    else if (key === 'BACKSPACE') removeLast();
  }

  let opening = true;
  $effect(() => {
    const target = address('/referee', {
      ...rulesQuery(rules),
      ...dispute.query,
      ...dispute.nextQuery,
      game,
    });
    if (!opening) void goto(target, { replaceState: true, keepFocus: true, noScroll: true });
    opening = false;
  });
</script>

<svelte:window {onkeydown} />

<Page title={t.title} gameId={game} wide>
  <div class="columns">
    <div class="stack">
      <section class="felt card" aria-label={t.throw}>
        <div class="answer" role="status">
          {#if faces.length > 0}
            <Dice {faces} kept={verdict.keeps[0]?.faces} size="min(2.6rem, 12vw)" />
            <h2 data-testid="verdict">{verdictText(verdict)}</h2>
            {#if verdict.unknown > 0}<p class="muted">
                {t.unknown({ count: verdict.unknown })}
              </p>{/if}
          {:else}
            <h2>{t.ask}</h2>
            <p class="muted">{t.how}</p>
          {/if}
        </div>
        <DicePad onface={add} />
        <div class="entry">
          <Field
            label={t.thrown}
            hideLabel
            placeholder={t.orType}
            inputmode="numeric"
            bind:value={dispute.typed}
            problem={dispute.diceProblem}
          />
          <button class="button" data-repeats aria-label={t.undo} onclick={removeLast}>
            <Undo2 />
          </button>
          <button class="button" onclick={clear}>{t.clear}</button>
        </div>
        <ReadPhoto bind:photo most={rules.dice} onfaces={(seen) => dispute.setThrow(seen)} />
        <TurnFields {dispute} />
        <RulesSelect
          {choices}
          {rules}
          problem={dispute.asked.problem}
          onchoose={(chosen) => (dispute.asked = { rules: chosen, problem: null })}
        />
      </section>
      {#each readingsOf(rules, faces) as reading (reading.taken)}<p class="card">
          {readingText(reading)}
        </p>{/each}
    </div>
    <div class="stack">
      {#if faces.length > 0}
        <ClaimTest {rules} {faces} {setting} bind:claim={dispute.claim} />
        <OtherRules {dispute} all={choices.all} />
      {/if}
      <div class="row">
        <a class="button" href={address('/rules', { ...rulesQuery(rules), game })}>{t.ruleCard}</a>
        {#if faces.length > 0}<SendButton
            label={t.send}
            path={address('/referee', { ...sentRulesQuery(rules), ...dispute.query })}
          />{/if}
      </div>
    </div>
  </div>
</Page>

<style>
  .felt {
    --pad-columns: 6;
    --key: clamp(2.75rem, 13vw, 4rem);

    padding: 0.75rem;
  }

  .answer {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.5rem;
    min-height: 6.5rem;
    text-align: center;
    text-wrap: balance;
  }

  .entry {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    align-items: start;
    gap: 6px;
  }
</style>
