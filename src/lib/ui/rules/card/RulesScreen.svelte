<script lang="ts">
  import Bookmark from '@lucide/svelte/icons/bookmark';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Printer from '@lucide/svelte/icons/printer';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import Table2 from '@lucide/svelte/icons/table-2';
  import Trash2 from '@lucide/svelte/icons/trash-2';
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
  import ListRow from '$lib/ui/kit/controls/ListRow.svelte';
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
    {#if !game}
      <div class="list">
        <ListRow
          icon={GraduationCap}
          title={t.learn}
          detail={t.aboutLearn}
          href={address('/learn')}
        />
      </div>
    {/if}
  </div>
  <RuleCard {rules} />
  <div class="columns no-print">
    <div class="list">
      {#if saved}
        <ListRow
          icon={Pencil}
          title={t.edit}
          href={address('/editor', { ...query, set: saved.id, game })}
        />
      {/if}
      <ListRow
        icon={SlidersHorizontal}
        title={t.copy}
        href={address('/editor', { ...query, game })}
      />
      {#if !isPreset(rules)}
        <ListRow
          icon={saved ? Trash2 : Bookmark}
          title={saved ? t.delete : t.save}
          acts
          onclick={toggleSaved}
        />
      {/if}
    </div>
    <div class="list">
      <SendButton label={t.send} path={address('/rules', sentRulesQuery(rules))} />
      <ListRow icon={Printer} title={t.print} acts onclick={() => print()} />
      <ListRow icon={Table2} title={t.blank} href={address('/blank', { ...query, game })} />
    </div>
  </div>
  <div class="footer no-print">
    <p role="status">{said}</p>
    {#if !game}<a class="button large primary" href={address('/new', query)}>{t.play}</a>{/if}
  </div>
</Page>

<style>
  .footer:has(p:empty) {
    gap: 0;
  }

  .footer:has(p:empty:only-child) {
    padding-block: 0;
  }
</style>
