<script lang="ts">
  import { onMount, tick } from 'svelte';
  import { preloadCode } from '$app/navigation';
  import { page } from '$app/state';
  import { rulesParameter } from '$lib/formats/rules-link';
  import { rematchOf } from '$lib/game/new-game';
  import type { Player } from '$lib/game/record/record';
  import { openGame } from '$lib/storage/play/open-games';
  import { address } from '../common/addresses';
  import Choice from '../common/Choice.svelte';
  import { startGame } from '../play/start';
  import { rulesFrom } from '../rules/from-address';
  import Page from '../shell/Page.svelte';
  import AdviceChoice from './AdviceChoice.svelte';
  import { SetupForm, setAside, takeForm } from './form.svelte';
  import { knownPlayers } from './known-players';
  import RulesPicker from './RulesPicker.svelte';
  import SeatList from './SeatList.svelte';

  const query = page.url.searchParams;
  const named = query
    .get('players')
    ?.split(',')
    .map((name) => name.trim());
  const asked = rulesFrom(query.get('rules'));
  const earlier = takeForm();
  const form = (!named && earlier) || new SetupForm(named ?? []);
  if (query.has('rules')) form.rules = asked.rules;

  const loadingRoster = knownPlayers();
  let roster = $state.raw<Player[]>([]);
  let rollingOff = $state(false);
  let starting = false;

  async function fillFrom(id: string): Promise<void> {
    const opened = await openGame(id);
    if (!opened.ok) return;
    const { players, starter, rules, advice } = rematchOf(opened.value.game);
    form.fill(players.map(({ name }) => name));
    Object.assign(form, {
      rules,
      advice,
      starter: form.seats[players.findIndex((player) => player.id === starter)],
    });
  }

  async function onsubmit(event: SubmitEvent & { currentTarget: HTMLFormElement }): Promise<void> {
    event.preventDefault();
    const fields = event.currentTarget;
    form.tried = true;
    if (!form.isValid) {
      await tick();
      fields.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
    } else if (!starting) {
      starting = true;
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
      await startGame(
        loadingRoster.then((known) => form.setup(known)),
        { replaceState: true },
      );
    }
  }

  onMount(() => {
    const again = query.get('again');
    if (again) void fillFrom(again);
    void loadingRoster.then((known) => (roster = known));
    void preloadCode(address('/game'));
  });
</script>

<Page title="New game" wide>
  {#if asked.problem}<p class="problem" role="alert">{asked.problem}</p>{/if}
  <form class="columns" novalidate {onsubmit}>
    <div class="stack">
      <SeatList {form} {roster} />
      <div class="card">
        <Choice
          legend="Who starts"
          options={form.seats.map((seat) => [seat, form.label(seat)] as const)}
          bind:value={form.starter}
        />
        <button type="button" class="button" onclick={() => (rollingOff = true)}>
          Roll a die each to decide
        </button>
      </div>
    </div>
    <div class="card">
      <RulesPicker bind:rules={form.rules} />
      <a
        class="button"
        href={address('/editor', { rules: rulesParameter(form.rules), for: 'new' })}
        onclick={() => setAside(form)}
      >
        Make house rules
      </a>
      <AdviceChoice bind:value={form.advice} />
    </div>
    <div class="footer"><button class="button large primary">Start game</button></div>
  </form>
  {#if rollingOff}
    {#await import('./RollOff.svelte') then { default: RollOff }}
      <RollOff {form} onclose={() => (rollingOff = false)} />
    {/await}
  {/if}
</Page>
