<script lang="ts">
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import Tv from '@lucide/svelte/icons/tv';
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import Fold from '$lib/ui/kit/controls/Fold.svelte';
  import ListRow from '$lib/ui/kit/controls/ListRow.svelte';
  import { newEvent } from '../../changes';
  import { tableSizes } from '../../draw/tables';
  import { newKeys } from '../../protocol/keys';
  import { RANKINGS, SEATINGS } from '../../record';
  import { noteFacts } from '$lib/storage/library/event-facts';
  import { aboutRules } from '$lib/words/rule-summary';
  import words from '$messages/event';
  import t from '$messages/eventSetup';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import Choice from '$lib/ui/kit/controls/Choice.svelte';
  import Field from '$lib/ui/kit/controls/Field.svelte';
  import Toggle from '$lib/ui/kit/controls/Toggle.svelte';
  import { focusFirstInvalid } from '$lib/ui/kit/input/focus-invalid';
  import { surviveReload } from '$lib/ui/kit/input/survive-reload.svelte';
  import { rulesFrom } from '$lib/ui/rules/card/from-address';
  import LengthFields from '$lib/ui/library/setup/LengthFields.svelte';
  import { RuleChoices } from '$lib/ui/rules/card/choices.svelte';
  import RulesSelect from '$lib/ui/rules/card/RulesSelect.svelte';
  import Page from '$lib/ui/kit/page/Page.svelte';
  import EventList from '../EventList.svelte';
  import { EventForm } from './form.svelte';
  import RosterFields from './RosterFields.svelte';

  const query = page.url.searchParams;
  const form = new EventForm(query);
  const { problem: addressProblem } = rulesFrom(query);
  const { roster } = form;
  const { fields } = $derived(form);
  const { names } = $derived(roster);
  const choices = new RuleChoices(() => form.picked);
  const summary = $derived(
    names.length > 1 && !form.countProblem('size')
      ? t.seated({
          count: names.length,
          tables: tableSizes(names.length, form.settings().size).length,
        })
      : null,
  );
  let hasTried = $state(false);
  let isStarting = false;
  let hasFailed = $state(false);

  surviveReload(
    'event',
    () => ({
      fields: $state.snapshot(form.fields),
      people: $state.snapshot(roster.entered),
      picked: form.picked,
      length: form.length.entered,
    }),
    ({ length, people, ...entered }) => {
      Object.assign(form, entered).length.entered = length;
      roster.entered = people;
    },
  );

  async function start(): Promise<void> {
    const keys = await newKeys();
    hasFailed = !keys;
    if (!keys) return;
    const facts = newEvent({ settings: form.settings(), keys, names }, Date.now(), Math.random);
    noteFacts(facts);
    navigator.storage?.persist?.().catch(() => undefined);
    await goto(address('/event', { id: facts[0].event }), { replaceState: true });
  }

  async function onsubmit(event: SubmitEvent & { currentTarget: HTMLFormElement }): Promise<void> {
    event.preventDefault();
    hasTried = true;
    // A paste that was refused does not hold up the list that was there before it.
    if (names.length > 1) roster.refusedLength = 0;
    if (!form.isValid) {
      await focusFirstInvalid(event.currentTarget);
    } else if (!isStarting) {
      isStarting = true;
      await start().finally(() => (isStarting = false));
    }
  }
</script>

<Page title={words.title} wide>
  <EventList onlyUnfinished />
  <p class="muted">{t.about}</p>
  {#if addressProblem}<p class="problem" role="alert">{addressProblem}</p>{/if}
  <form class="columns" novalidate {onsubmit}>
    <RosterFields {roster} problem={roster.problem(hasTried)} {summary} />
    <div class="stack">
      <section class="card pair">
        <Field
          label={t.games}
          inputmode="numeric"
          bind:value={fields.games}
          problem={form.countProblem('games')}
        />
        <Field
          label={t.size}
          inputmode="numeric"
          bind:value={fields.size}
          problem={form.countProblem('size')}
        />
      </section>
      <section class="card">
        <RulesSelect {choices} rules={form.picked} onchoose={(rules) => (form.rules = rules)} />
        <p class="muted">{aboutRules(form.rules)}</p>
        <LengthFields length={form.length} />
      </section>
      <div class="list">
        <Fold icon={SlidersHorizontal} title={t.more}>
          <Field
            label={t.name}
            placeholder={words.title}
            bind:value={fields.name}
            problem={form.nameProblem}
          />
          <Choice
            legend={t.seating.legend}
            options={SEATINGS.map((each) => [each, t.seating[each]] as const)}
            bind:value={fields.seating}
          />
          <Choice
            legend={t.ranking.legend}
            options={RANKINGS.map((each) => [each, t.ranking[each]] as const)}
            bind:value={fields.ranking}
          />
          {#if fields.ranking === 'places'}<p class="muted">{t.ranking.about}</p>{/if}
          <Toggle label={t.finalTable} bind:on={fields.hasFinalTable} />
          <Field
            label={t.minutes}
            placeholder={t.noClock}
            inputmode="numeric"
            bind:value={fields.minutes}
            problem={form.countProblem('minutes')}
          />
        </Fold>
        <ListRow icon={Tv} title={t.watch} href={address('/event/board')} />
      </div>
    </div>
    <div class="footer">
      {#if hasFailed}<p class="problem" role="alert">{t.failed}</p>{/if}
      <button class="button large primary" data-once>{t.start}</button>
    </div>
  </form>
</Page>

<style>
  .pair {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
</style>
