<script lang="ts">
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { rulesParameter } from '$lib/formats/rules-link';
  import { newId } from '$lib/game/new-game';
  import { sameRules } from '$lib/rules/presets';
  import type { Rules } from '$lib/rules/rules';
  import { failureText } from '$lib/storage/database/health.svelte';
  import { PRESET_SETS, deleteRuleSet, saveRuleSet } from '$lib/storage/library/rule-sets';
  import { address } from '../common/addresses';
  import SendButton from '../common/SendButton.svelte';
  import Page from '../shell/Page.svelte';
  import { RuleChoices } from './choices.svelte';
  import { rulesFrom } from './from-address';
  import RuleCard from './RuleCard.svelte';
  import RulesSelect from './RulesSelect.svelte';

  const game = $derived(page.url.searchParams.get('game') ?? undefined);
  const { rules, problem } = $derived(rulesFrom(page.url.searchParams.get('rules')));
  const choices = new RuleChoices(() => rules);
  const parameter = $derived(rulesParameter(rules));
  const saved = $derived(choices.saved.find((set) => sameRules(set.rules, rules)));
  const isPreset = $derived(PRESET_SETS.some((set) => sameRules(set.rules, rules)));
  let said = $state('');

  function show(chosen: Rules): void {
    said = '';
    void goto(address('/rules', { rules: rulesParameter(chosen), game }), {
      replaceState: true,
      keepFocus: true,
    });
  }

  async function toggleSaved(): Promise<void> {
    try {
      const done = saved
        ? 'Deleted. Save brings them back, and games played with them keep them.'
        : 'Saved on this device.';
      await (saved ? deleteRuleSet(saved.id) : saveRuleSet({ id: newId(), rules }));
      await choices.reload();
      said = done;
    } catch (error) {
      said = failureText(error);
    }
  }
</script>

<Page title="Rule card" gameId={game} wide>
  <div class="columns no-print">
    <div class="stack"><RulesSelect {choices} {rules} {problem} onchoose={show} /></div>
    <div class="row">
      {#if !game}<a class="button primary" href={address('/new', { rules: parameter })}>
          Play
        </a>{/if}
      {#if saved}<a class="button" href={address('/editor', { rules: parameter, set: saved.id })}>
          Edit
        </a>{/if}
      <a class="button" href={address('/editor', { rules: parameter })}>Copy and change</a>
      {#if !isPreset}<button class="button" onclick={toggleSaved}>
          {saved ? 'Delete' : 'Save'}
        </button>{/if}
      <SendButton label="Send as a link" path={address('/rules', { rules: parameter })} />
      <button class="button" onclick={() => print()}>Print</button>
      <p role="status">{said}</p>
    </div>
  </div>
  <RuleCard {rules} />
</Page>
