<script lang="ts">
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { rulesQuery, sentRulesQuery } from '$lib/formats/links/rules-link';
  import { sameRules } from '$lib/rules/keys';
  import { isPreset } from '$lib/rules/presets';
  import type { Rules } from '$lib/rules/rules';
  import { shortName } from '$lib/storage/library/rule-set-names';
  import { deleteRuleSet, saveRuleSet } from '$lib/storage/library/rule-sets';
  import { newId } from '$lib/util/id';
  import { rulesName } from '$lib/words/rules';
  import t from '$messages/card';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import SendButton from '$lib/ui/kit/send/SendButton.svelte';
  import { failureText } from '$lib/ui/kit/page/failure';
  import Page from '$lib/ui/kit/page/Page.svelte';
  import { RuleChoices } from './choices.svelte';
  import { rulesFrom } from './from-address';
  import GameRules from './GameRules.svelte';
  import RuleCard from './RuleCard.svelte';
  import RulesSelect from './RulesSelect.svelte';

  const game = $derived(page.url.searchParams.get('game') ?? undefined);
  const { rules, problem } = $derived(rulesFrom(page.url.searchParams));
  const choices = new RuleChoices(() => rules);
  const query = $derived(rulesQuery(rules));
  const saved = $derived(choices.saved.find((set) => sameRules(set.rules, rules)));
  let said = $state('');

  function show(chosen: Rules): void {
    said = '';
    void goto(address('/rules', { ...rulesQuery(chosen), game }), {
      replaceState: true,
      keepFocus: true,
    });
  }

  async function save(): Promise<string> {
    // They may be among the saved sets, if storage has been slow to list those.
    await choices.firstRead;
    const stored = saved?.rules ?? (await saveRuleSet({ id: newId(), rules }));
    const name = rulesName(stored);
    const isRenamed = name !== shortName(rules);
    await choices.reload();
    show(stored);
    return isRenamed ? t.savedAs({ name }) : t.saved;
  }

  async function remove(id: string): Promise<string> {
    await deleteRuleSet(id);
    await choices.reload();
    return t.deleted;
  }

  async function toggleSaved(): Promise<void> {
    said = await (saved ? remove(saved.id) : save()).catch(failureText);
  }
</script>

<Page title={t.title} gameId={game} wide>
  <div class="columns no-print">
    <div class="stack">
      <RulesSelect {choices} {rules} {problem} onchoose={show} />
      {#if game}{#key game}<GameRules id={game} shown={rules} />{/key}{/if}
    </div>
    <div class="row">
      {#if !game}<a class="button primary" href={address('/new', query)}>{t.play}</a>{/if}
      {#if saved}<a class="button" href={address('/editor', { ...query, set: saved.id, game })}>
          {t.edit}
        </a>{/if}
      <a class="button" href={address('/editor', { ...query, game })}>{t.copy}</a>
      {#if !isPreset(rules)}<button class="button" onclick={toggleSaved}>
          {saved ? t.delete : t.save}
        </button>{/if}

      <p role="status">{said}</p>
    </div>
  </div>
  <RuleCard {rules} />
  <div class="row no-print">
    <SendButton label={t.send} path={address('/rules', sentRulesQuery(rules))} />
    <button class="button" onclick={() => print()}>{t.print}</button>
    <a class="button" href={address('/blank', { ...query, game })}>{t.blank}</a>
  </div>
</Page>
