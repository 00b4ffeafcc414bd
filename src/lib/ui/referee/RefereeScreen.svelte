<script lang="ts">
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { rulesQuery, sentRulesQuery } from '$lib/formats/links/rules-link';
  import { checkNeed } from '$lib/game/entering';
  import type { Face } from '$lib/scoring/dice';
  import { readingsOf } from '$lib/scoring/readings';
  import { readTypedDice } from '$lib/scoring/typed-dice';
  import { opinionsOn, verdictOn, type Setting } from '$lib/scoring/verdict';
  import { readFigure } from '$lib/words/figures';
  import { listed } from '$lib/words/locale';
  import { readingText, typedDiceText, verdictText } from '$lib/words/referee';
  import { refusalText } from '$lib/words/refusals';
  import { rulesName } from '$lib/words/rules';
  import { facesText } from '$lib/words/scoring';
  import t from '$messages/referee';
  import { address } from '../common/addresses';
  import Field from '../common/Field.svelte';
  import Icon from '../common/Icon.svelte';
  import Dice from '../dice/Dice.svelte';
  import DicePad from '../dice/DicePad.svelte';
  import { faceOf, shortcutOf } from '../input/keys';
  import { RuleChoices } from '../rules/choices.svelte';
  import { rulesFrom } from '../rules/from-address';
  import RulesSelect from '../rules/RulesSelect.svelte';
  import SendButton from '../send/SendButton.svelte';
  import Page from '../shell/Page.svelte';
  import ClaimTest from './ClaimTest.svelte';
  import ReadPhoto from './ReadPhoto.svelte';

  const query = page.url.searchParams;
  const game = query.get('game') ?? undefined;
  let asked = $state.raw(rulesFrom(query));
  let typed = $state(query.get('dice') ?? '');
  /** How many dice a game says were thrown, where only some of them were entered. */
  let thrown = $state(Number(query.get('of')) || 0);
  let claim = $state(query.get('keep') ?? '');
  let aside = $state(query.get('aside') ?? '');
  let room = $state(query.get('room') ?? '');
  let photo = $state.raw<File | null>(null);

  const { rules } = $derived(asked);
  const choices = new RuleChoices(() => rules);
  const read = $derived(readTypedDice(typed, rules.dice));
  const faces = $derived(read.ok ? read.value : []);
  const readAside = $derived(readTypedDice(aside, Math.max(0, rules.dice - faces.length)));
  const roomProblem = $derived(room.trim() ? checkNeed(readFigure(room)) : null);
  const setting: Setting = $derived({
    thrown,
    aside: readAside.ok ? readAside.value : [],
    room: room.trim() && !roomProblem ? readFigure(room) : null,
  });
  const verdict = $derived(verdictOn(rules, faces, setting));
  const { agreeing, dissenting } = $derived(opinionsOn(rules, choices.all, faces, setting));
  const question = $derived({
    dice: read.ok ? faces.join('') : typed,
    of: thrown > faces.length ? String(thrown) : undefined,
    keep: claim.replaceAll(' ', ''),
    aside: aside.replaceAll(' ', ''),
    room,
  });

  function setFaces(next: Face[]): void {
    if (next.length <= 1) thrown = 0;
    typed = facesText(next);
    claim = '';
    photo = null;
  }

  /** A photo shows a whole throw, and what was read stays in view beside the verdict. */
  function setPhotoFaces(next: Face[]): void {
    thrown = 0;
    typed = facesText(next);
    claim = '';
  }

  function add(face: Face): void {
    setFaces(faces.length < rules.dice ? [...faces, face] : [face]);
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = shortcutOf(event) ?? '';
    const face = faceOf(key);
    if (face) add(face);
    else if (key === 'BACKSPACE') setFaces(faces.slice(0, -1));
  }

  let opening = true;
  $effect(() => {
    const target = address('/referee', { ...rulesQuery(rules), ...question, game });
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
            bind:value={typed}
            problem={read.ok ? null : typedDiceText(read.refusal)}
          />
          <button
            class="button"
            data-repeats
            aria-label={t.undo}
            onclick={() => setFaces(faces.slice(0, -1))}
          >
            <Icon name="undo" />
          </button>
          <button class="button" onclick={() => setFaces([])}>{t.clear}</button>
        </div>
        <ReadPhoto bind:photo most={rules.dice} onfaces={setPhotoFaces} />
        {#if rules.extendAlike}
          <Field
            label={t.aside}
            placeholder={t.asideExample}
            inputmode="numeric"
            bind:value={aside}
            problem={readAside.ok
              ? null
              : readAside.refusal.code === 'tooManyDice'
                ? t.asideTooMany({ dice: rules.dice })
                : typedDiceText(readAside.refusal)}
          />
        {/if}
        {#if rules.exactFinish}
          <Field
            label={t.room}
            inputmode="numeric"
            bind:value={room}
            problem={roomProblem && refusalText(roomProblem)}
          />
        {/if}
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
          <h2>{t.otherRules}</h2>
          {#each dissenting as other (other)}
            <p><b>{rulesName(other)}</b><br />{verdictText(verdictOn(other, faces, setting))}</p>
          {/each}
          {#if agreeing.length > 0}
            <p>
              {t.agree({
                rules: listed(agreeing.map(rulesName)),
                count: agreeing.length,
                chosen: rulesName(rules),
              })}
            </p>
          {/if}
        </section>
      {/if}
    </div>
    <div class="stack">
      {#if faces.length > 0}<ClaimTest {rules} {faces} {setting} bind:claim />{/if}
      <div class="row">
        <a class="button" href={address('/rules', { ...rulesQuery(rules), game })}>{t.ruleCard}</a>
        {#if faces.length > 0}<SendButton
            label={t.send}
            path={address('/referee', { ...sentRulesQuery(rules), ...question })}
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
