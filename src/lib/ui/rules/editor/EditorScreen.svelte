<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { rulesQuery } from '$lib/formats/links/rules-link';
  import { rulesKey, sameRules } from '$lib/rules/keys';
  import type { Rules } from '$lib/rules/rules';
  import { PRESET_SETS, saveRuleSet } from '$lib/storage/library/rule-sets';
  import type { ActiveGame } from '$lib/storage/play/active-game.svelte';
  import { newId } from '$lib/util/id';
  import { hashOf } from '$lib/util/plain-data';
  import { refusalText } from '$lib/words/refusals';
  import { rulesName } from '$lib/words/rules';
  import t from '$messages/editor';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import Confirm from '$lib/ui/kit/controls/Confirm.svelte';
  import Field from '$lib/ui/kit/controls/Field.svelte';
  import { focusFirstInvalid } from '$lib/ui/kit/input/focus-invalid';
  import { surviveReload } from '$lib/ui/kit/input/survive-reload.svelte';
  import Fold from '$lib/ui/kit/controls/Fold.svelte';
  import { RuleChoices } from '../card/choices.svelte';
  import { rulesFrom } from '../card/from-address';
  import RuleCard from '../card/RuleCard.svelte';
  import RulesSelect from '../card/RulesSelect.svelte';
  import { failureText } from '$lib/ui/kit/page/failure';
  import { returnToGame } from '$lib/ui/kit/navigation/history-steps';
  import Page from '$lib/ui/kit/page/Page.svelte';
  import { RulesDraft } from './draft.svelte';
  import RuleQuestions from './RuleQuestions.svelte';

  /** With a game, the edited rules become that game's; without, they are saved as a rule set. */
  const { active }: { active?: ActiveGame } = $props();

  const query = page.url.searchParams;
  /** The saved set that saving replaces. Starting from other rules makes a new one instead. */
  const setId: string | null = $derived.by(() =>
    sameRules(draft.base, asked.rules) ? query.get('set') : null,
  );
  /** The game whose rule card led here. It keeps its own rules, whatever is saved. */
  const cardGame = query.get('game') ?? undefined;
  const game = untrack(() => active?.state);
  const asked = game ? { rules: game.rules, problem: null } : rulesFrom(query);
  const choices: RuleChoices = new RuleChoices(() => draft.base);
  const draft: RulesDraft = new RulesDraft(
    asked.rules,
    () =>
      [...PRESET_SETS, ...choices.saved].filter(({ id }) => id !== setId).map(({ rules }) => rules),
    game,
  );
  /** With room, the card stands beside the questions. Under them it would double the page. */
  const isWide = new MediaQuery('min-width: 47em');
  let failure = $state<string | null>(null);
  /** The rules to start from, while the table is asked whether to give up its answers for them. */
  let picked = $state.raw<Rules | null>(null);
  let saving = false;
  let isUsed = false;

  surviveReload(
    // A game's rules can change between two visits, and answers about the old ones no longer apply.
    `editor:${hashOf(rulesKey(asked.rules))}`,
    () => draft.unsaved,
    (unsaved) => (draft.unsaved = unsaved),
    () => !isUsed && draft.isTouched,
  );
  let isResumed = $state(draft.isTouched);

  function startFrom(base: Rules): void {
    draft.startFrom(base);
    picked = null;
  }

  function discard(): void {
    draft.reset();
    isResumed = false;
  }

  function next(rules: Rules): string {
    const path = query.get('for') === 'new' ? '/new' : '/rules';
    return address(path, { ...rulesQuery(rules), game: cardGame });
  }

  async function applyTo(active: ActiveGame): Promise<void> {
    const refusal = active.act({ kind: 'rules', rules: draft.rules });
    failure = refusal && refusalText(refusal);
    isUsed = !failure;
    if (isUsed) await returnToGame(active.game.id);
  }

  async function save(): Promise<void> {
    // Until the saved sets are read, an edit to one of them would be taken for a new set.
    await choices.firstRead;
    const id = choices.saved.find((set) => set.id === setId)?.id ?? newId();
    let { rules } = draft;
    try {
      if (!draft.isKnown) rules = await saveRuleSet({ id, rules });
    } catch (error) {
      failure = failureText(error);
      return;
    }
    isUsed = true;
    await goto(next(rules), { replaceState: true });
  }

  function onsubmit(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    void focusFirstInvalid(event.currentTarget);
    if (!draft.isValid || saving) return;
    saving = true;
    void (active ? applyTo(active) : save()).finally(() => (saving = false));
  }
</script>

<Page title={t.title} gameId={active?.game.id ?? cardGame} wide>
  {#if isResumed}
    <div class="row no-print">
      <p class="grow" role="status">{t.resumed}</p>
      <button class="button" onclick={discard}>{t.discard.confirm}</button>
    </div>
  {/if}
  <form class="columns" novalidate {onsubmit}>
    <div class="stack no-print">
      <div class="card">
        <RulesSelect
          label={t.startFrom}
          {choices}
          rules={picked ?? draft.base}
          problem={asked.problem}
          onchoose={(base) => (draft.hasAnswers ? (picked = base) : startFrom(base))}
        />
        <Field label={t.name} bind:value={draft.name} problem={draft.problems.name} />
      </div>
      <h2 class="spoken">{t.questions}</h2>
      <RuleQuestions {draft} />
    </div>
    {#if isWide.current}
      <RuleCard rules={draft.shown} />
    {:else}
      <div class="list">
        <Fold icon={BookOpen} title={t.seeCard}>
          <RuleCard rules={draft.shown} />
        </Fold>
      </div>
    {/if}
    <div class="footer no-print">
      {#if setId}<p class="muted">{t.replaces({ name: rulesName(asked.rules) })}</p>{/if}
      {#if cardGame && !active}<p>{t.notTheGame}</p>{/if}
      {#if failure}
        <p class="problem" role="alert">
          {failure}
          {#if !active}<a href={next(draft.rules)} onclick={() => (isUsed = true)}>
              {t.withoutSaving}
            </a>{/if}
        </p>
      {/if}
      <button class="button large primary">{active ? t.use : t.save}</button>
    </div>
  </form>
  {#if picked}
    {const base = $derived(picked)}
    <Confirm
      title={t.discard.title}
      yes={t.discard.confirm}
      no={t.discard.keep}
      onyes={() => startFrom(base)}
      onclose={() => (picked = null)}
    >
      <p>{t.discard.warning({ rules: choices.label(base) })}</p>
    </Confirm>
  {/if}
</Page>

<style>
  form :global(.fields) {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(7.5rem, 40%), 1fr));
    gap: 0.5rem 0.75rem;
  }

  form :global(.narrow) {
    grid-template-columns: repeat(auto-fill, minmax(max(5.25rem, 28%), 1fr));
  }
</style>
