<script lang="ts">
  import { onMount, tick } from 'svelte';
  import { preloadCode } from '$app/navigation';
  import { page } from '$app/state';
  import { namesRules, readRulesQuery, rulesQuery } from '$lib/formats/links/rules-link';
  import { undealt } from '$lib/game/new-game';
  import type { Player } from '$lib/game/record/record';
  import { DEFAULT_PRESET, PRESETS } from '$lib/rules/presets';
  import { rulesName } from '$lib/words/rules';
  import t from '$messages/setup';
  import AdviceChoice from '../advice/AdviceChoice.svelte';
  import { address } from '../common/addresses';
  import Choice from '../common/Choice.svelte';
  import { surviveReload } from '../input/survive-reload.svelte';
  import KeepSharing from '../live/KeepSharing.svelte';
  import { startGame } from '../play/start';
  import Page from '../shell/Page.svelte';
  import { whenUnblocked } from '../shell/when-unblocked.svelte';
  import AddressProblems from './AddressProblems.svelte';
  import { adviceIn } from './advice-from-address';
  import FindRules from './FindRules.svelte';
  import { SetupForm } from './form.svelte';
  import FromPaper from './FromPaper.svelte';
  import LengthFields from './LengthFields.svelte';
  import { pastTables } from './past-tables';
  import RollOff from './RollOff.svelte';
  import RulesPicker from './RulesPicker.svelte';
  import SeatList from './SeatList.svelte';
  import { setAside, takeSetAside } from './set-aside';
  import { takeSides } from './sides-from-address';
  import SidesFields from './SidesFields.svelte';

  const query = page.url.searchParams;
  const named = query
    .get('players')
    ?.split(',')
    .map((name) => name.trim());
  const asked = readRulesQuery(query);
  const form = new SetupForm(named ?? []);
  const advice = adviceIn(query);
  if (advice) form.advice = advice;
  takeSetAside(form, query.get('players'));
  if (namesRules(query)) form.rules = asked.ok ? asked.value : PRESETS[DEFAULT_PRESET];

  const sidesRefusal = named ? takeSides(form, query) : null;

  surviveReload(
    'seats',
    () => form.entered,
    (entered) => (form.entered = entered),
  );

  const loading = load();
  let recent = $state.raw<Player[]>([]);
  let starting = false;
  let keepsSharing = $state(false);
  let findsRules = $state(false);
  let showsMore = $state(false);
  const hasSides = $derived(form.hasSides);
  $effect(() => {
    if (hasSides) showsMore = true;
  });

  async function load(): Promise<void> {
    const again = query.get('again');
    const past = await pastTables(again);
    recent = past.recent;
    if (!past.last) return;
    const { players, rules } = past.last;
    form.regulars = undealt(players).map(({ id, name }) => ({ id, name }));
    form.usual = { rules, advice: past.last.advice };
    if (again && form.isBlank) form.seatAgain(past.last);
  }

  async function onsubmit(event: SubmitEvent & { currentTarget: HTMLFormElement }): Promise<void> {
    event.preventDefault();
    const fields = event.currentTarget;
    form.tried = true;
    if (!form.isValid) {
      showsMore ||= form.hasSides;
      await tick();
      fields.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
    } else if (!starting) {
      starting = true;
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
      await startGame(
        loading.then(() => form.setup()),
        { replaceState: true, keepsSharing },
      );
    }
  }

  whenUnblocked(load);
  onMount(() => void preloadCode(address('/game')));
</script>

<Page title={t.title} wide>
  <AddressProblems {query} sides={sidesRefusal} />
  <form class="columns" novalidate {onsubmit}>
    <div class="stack">
      <KeepSharing bind:on={keepsSharing} />
      <section class="card">
        <RulesPicker bind:rules={form.rules}>
          <a
            class="button"
            href={address('/editor', { ...rulesQuery(form.rules), for: 'new' })}
            onclick={() => setAside(form, query.get('players'))}
          >
            {t.houseRules}
          </a>
        </RulesPicker>
        <div class="quick">
          <button type="button" class="button" onclick={() => (findsRules = true)}>
            {t.notSure}
          </button>
          <LengthFields length={form.length} />
        </div>
      </section>
      <SeatList {form} {recent} />
    </div>
    <div class="stack">
      {#if form.seats.length > 1}
        <div class="card">
          <Choice
            legend={form.paper.isOn ? t.whoStarted : t.whoStarts}
            options={form.seats.map((seat) => [seat, form.label(seat)] as const)}
            bind:value={form.starter}
          />
          {#if form.dice}
            <RollOff {form} />
          {:else if !form.paper.isOn}
            <button type="button" class="button" onclick={() => (form.dice = [])}>
              {t.rollOff}
            </button>
          {/if}
        </div>
      {:else}<p class="muted">{t.alone}</p>{/if}
      <FromPaper {form} />
      <details class="card" bind:open={showsMore}>
        <summary>{t.more}</summary>
        <div class="stack">
          <AdviceChoice bind:value={form.advice} />
          <SidesFields {form} />
        </div>
      </details>
    </div>
    <div class="footer">
      <button class="button large primary" data-once>
        {t.start} <small class="clip">{rulesName(form.rules)}</small>
      </button>
    </div>
  </form>
  {#if findsRules}
    <FindRules onfound={(rules) => (form.rules = rules)} onclose={() => (findsRules = false)} />
  {/if}
</Page>

<style>
  .quick {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 6.5rem;
    align-items: end;
    gap: 0.75rem;
    font-size: 0.875rem;
  }

  .quick :global(input) {
    font-size: 1rem;
  }

  .primary {
    flex-direction: column;
    gap: 0;
  }

  small {
    max-width: 100%;
    font-size: 0.8rem;
    font-weight: 400;
  }
</style>
