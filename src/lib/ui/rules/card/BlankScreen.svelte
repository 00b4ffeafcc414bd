<script lang="ts">
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { rulesQuery } from '$lib/formats/links/rules-link';
  import type { Rules } from '$lib/rules/rules';
  import { rulesName } from '$lib/words/rules';
  import t from '$messages/blank';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import Page from '$lib/ui/kit/page/Page.svelte';
  import BlankSheet from './BlankSheet.svelte';
  import { RuleChoices } from './choices.svelte';
  import { rulesFrom } from './from-address';
  import RulesSelect from './RulesSelect.svelte';

  const game = $derived(page.url.searchParams.get('game') ?? undefined);
  const { rules, problem } = $derived(rulesFrom(page.url.searchParams));
  const choices = new RuleChoices(() => rules);

  function show(chosen: Rules): void {
    const target = address('/blank', { ...rulesQuery(chosen), game });
    void goto(target, { replaceState: true, keepFocus: true });
  }
</script>

<Page title={t.title} gameId={game} wide>
  <div class="stack no-print">
    <RulesSelect {choices} {rules} {problem} onchoose={show} />
  </div>
  <BlankSheet {rules}><h2>{rulesName(rules)}</h2></BlankSheet>
  <div class="footer no-print">
    <button class="button large primary" onclick={() => print()}>{t.print}</button>
  </div>
</Page>
