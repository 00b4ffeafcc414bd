<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { beforeNavigate, preloadCode } from '$app/navigation';
  import { page } from '$app/state';
  import { namesRules, readRulesQuery, rulesQuery } from '$lib/formats/links/rules-link';
  import { undealt, type Setup } from '$lib/game/new-game';
  import { DEFAULT_PRESET, PRESETS } from '$lib/rules/presets';
  import { rulesName } from '$lib/words/rules';
  import t from '$messages/setup';
  import AdviceChoice from '$lib/ui/game/advice/AdviceChoice.svelte';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import Choice from '$lib/ui/kit/controls/Choice.svelte';
  import { holdKeys, releaseKeys } from '$lib/ui/kit/input/early-keys';
  import { focusFirstInvalid } from '$lib/ui/kit/input/focus-invalid';
  import { surviveReload } from '$lib/ui/kit/input/survive-reload.svelte';
  import { getFeatures } from '$lib/ui/game/session/features';
  import { startGame } from '$lib/ui/game/session/start';
  import Page from '$lib/ui/kit/page/Page.svelte';
  import { whenStorageReturns } from '$lib/ui/kit/page/stored.svelte';
  import AddressProblems from './AddressProblems.svelte';
  import { adviceIn } from './advice-from-address';
  import FindRules from './FindRules.svelte';
  import { SetupForm } from './form.svelte';
  import FromPaper from './FromPaper.svelte';
  import LengthFields from './LengthFields.svelte';
  import { PastTables } from './past-tables.svelte';
  import { playersFrom } from './players-from-address';
  import RollOff from './RollOff.svelte';
  import RulesPicker from './RulesPicker.svelte';
  import SeatList from './SeatList.svelte';
  import { setAside, takeSetAside } from './set-aside';
  import { takeSides } from './sides-from-address';
  import SidesFields from './SidesFields.svelte';

  const { sharing } = getFeatures();
  const query = page.url.searchParams;
  const players = playersFrom(query);
  const named = players.ok ? players.value : undefined;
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

  const again = query.get('again');
  const past = new PastTables(again, follow);
  const loading = past.load();
  /** Why the rules are not known to be those that the table expects, if they are not. */
  const doubt = $derived(form.chosen.rules || past.status === 'read' ? null : past.status);
  let fields: HTMLFormElement | undefined;
  let starting = false;
  /** Start was tapped, and storage has yet to say which rules the table played last. */
  let isWaiting = $state(false);
  let keepsSharing = $state(false);
  let findsRules = $state(false);
  let showsMore = $state(false);
  const hasSides = $derived(form.hasSides);
  $effect(() => {
    if (hasSides) showsMore = true;
  });

  $effect(() => {
    if (!isWaiting || doubt === 'slow') return;
    isWaiting = false;
    // Where the table chose other rules meanwhile, or has a failure to read, it taps Start again.
    if (past.status === 'read') untrack(() => fields?.requestSubmit());
  });

  function follow(last: Setup): void {
    form.regulars = undealt(last.players).map(({ id, name }) => ({ id, name }));
    form.usual = { rules: last.rules, advice: last.advice };
    if (again && form.isBlank) form.seatAgain(last);
  }

  function useShown(): void {
    const wasWaiting = isWaiting;
    form.scoreBy(form.usual.rules);
    if (wasWaiting) fields?.requestSubmit();
  }

  async function pointOutProblem(): Promise<void> {
    showsMore ||= form.hasSides;
    await focusFirstInvalid(fields);
  }

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    form.tried = true;
    if (!form.isValid) return pointOutProblem();
    if (starting) return;
    starting = true;
    const wasTold = doubt === 'failed';
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    holdKeys();
    await loading;
    // The rules may only just have come, and a head start or a target may not fit them.
    if (form.isValid && (!doubt || wasTold))
      return startGame(form.setup(), { sharing, replaceState: true, keepsSharing });
    releaseKeys();
    starting = false;
    isWaiting = doubt === 'slow';
    await pointOutProblem();
  }

  // The browser's Forward leads to the editor too.
  beforeNavigate(({ to }) => {
    if (to?.route.id === '/editor') setAside(form, query.get('players'));
  });
  whenStorageReturns(() => past.load());
  onMount(() => void preloadCode(address('/game')));
</script>

<Page title={t.title} wide>
  <AddressProblems {query} sides={sidesRefusal} />
  <form class="columns" novalidate {onsubmit} bind:this={fields}>
    <div class="stack">
      {#if sharing}<sharing.KeepSharing bind:on={keepsSharing} />{/if}
      <section class="card">
        <RulesPicker bind:rules={form.rules} isPending={doubt !== null && past.isPending}>
          <a class="button" href={address('/editor', { ...rulesQuery(form.rules), for: 'new' })}>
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
      <SeatList {form} recent={past.recent} />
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
      {#if doubt === 'failed'}
        <p class="problem" role="alert">{t.lastRules.failed({ rules: rulesName(form.rules) })}</p>
      {:else if doubt === 'slow'}
        <p role="alert">{isWaiting ? t.lastRules.waiting : t.lastRules.slow}</p>
        <button type="button" class="button" onclick={useShown}>
          {t.lastRules.instead({ rules: rulesName(form.rules) })}
        </button>
      {/if}
      <button class="button large primary" data-once>
        {t.start}
        <small class="clip">{doubt && past.isPending ? '…' : rulesName(form.rules)}</small>
      </button>
    </div>
  </form>
  {#if findsRules}
    <FindRules
      length={form.length}
      onfound={(rules) => form.scoreBy(rules)}
      onclose={() => (findsRules = false)}
    />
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

  .footer > :not(.primary) {
    margin-bottom: 0.5rem;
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
