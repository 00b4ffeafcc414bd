<script lang="ts">
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { rulesParameter } from '$lib/formats/rules-link';
  import type { Face } from '$lib/scoring/dice';
  import { legalKeeps } from '$lib/scoring/keeps';
  import { readingsOf } from '$lib/scoring/readings';
  import { readTypedDice } from '$lib/scoring/typed-dice';
  import { dissenting, verdictOn } from '$lib/scoring/verdict';
  import { facesText, readingText } from '$lib/scoring/wording';
  import { address } from '../common/addresses';
  import Dice from '../common/Dice.svelte';
  import Field from '../common/Field.svelte';
  import Icon from '../common/Icon.svelte';
  import SendButton from '../common/SendButton.svelte';
  import DicePad from '../pad/DicePad.svelte';
  import { isShortcut } from '../pad/keys';
  import { RuleChoices } from '../rules/choices.svelte';
  import { rulesFrom } from '../rules/from-address';
  import RulesSelect from '../rules/RulesSelect.svelte';
  import Page from '../shell/Page.svelte';
  import ClaimTest from './ClaimTest.svelte';

  const query = page.url.searchParams;
  const game = query.get('game') ?? undefined;
  let asked = $state.raw(rulesFrom(query.get('rules')));
  let typed = $state(query.get('dice') ?? '');
  let claim = $state(query.get('keep') ?? '');

  const { rules } = $derived(asked);
  const choices = new RuleChoices(() => rules);
  const read = $derived(readTypedDice(typed, rules.dice));
  const faces = $derived(read.ok ? read.value : []);
  const others = $derived(dissenting(rules, choices.all, faces));
  const question = $derived({
    rules: rulesParameter(rules),
    dice: read.ok ? faces.join('') : typed,
    keep: claim.replaceAll(' ', ''),
  });

  function setFaces(next: Face[]): void {
    [typed, claim] = [facesText(next), ''];
  }

  function add(face: Face): void {
    setFaces(faces.length < rules.dice ? [...faces, face] : [face]);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!isShortcut(event)) return;
    if (/^[1-6]$/.test(event.key)) add(Number(event.key) as Face);
    else if (event.key === 'Backspace') setFaces(faces.slice(0, -1));
  }

  let opening = true;
  $effect(() => {
    const target = address('/referee', { ...question, game });
    if (!opening) void goto(target, { replaceState: true, keepFocus: true, noScroll: true });
    opening = false;
  });
</script>

<svelte:window {onkeydown} />

<Page title="Referee" gameId={game} wide>
  <div class="columns">
    <div class="stack">
      <section class="felt card" aria-label="The throw">
        <div class="answer" role="status">
          {#if faces.length > 0}
            <Dice {faces} kept={legalKeeps(rules, faces)[0]?.faces} size="min(2.6rem, 12vw)" />
            <h2 data-testid="verdict">{verdictOn(rules, faces)}</h2>
          {:else}
            <h2>What was thrown?</h2>
            <p class="muted">Tap each die of the one throw.</p>
          {/if}
        </div>
        <DicePad onface={add} />
        <div class="entry">
          <Field
            label="Dice thrown"
            hideLabel
            placeholder="or type them"
            inputmode="numeric"
            bind:value={typed}
            problem={read.ok ? null : read.refusal}
          />
          <button class="button" aria-label="Undo" onclick={() => setFaces(faces.slice(0, -1))}>
            <Icon name="undo" />
          </button>
          <button class="button" onclick={() => setFaces([])}>Clear</button>
        </div>
        <RulesSelect
          {choices}
          {rules}
          problem={asked.problem}
          onchoose={(chosen) => (asked = { rules: chosen, problem: null })}
        />
      </section>
      {#each readingsOf(rules, faces) as reading (reading.taken)}<p class="card">
          {readingText(reading)}
        </p>{/each}
      {#if faces.length > 0}
        <section class="card">
          <h2>Under other rules</h2>
          {#each others as other (other)}
            <p><b>{other.name}</b><br />{verdictOn(other, faces)}</p>
          {:else}
            <p>Every rule set here agrees.</p>
          {/each}
        </section>
      {/if}
    </div>
    <div class="stack">
      {#if faces.length > 0}<ClaimTest {rules} {faces} bind:claim />{/if}
      <div class="row">
        <a class="button" href={address('/rules', { rules: question.rules, game })}>Rule card</a>
        {#if faces.length > 0}<SendButton
            label="Send this question"
            path={address('/referee', question)}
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
