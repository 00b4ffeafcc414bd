<script lang="ts">
  import { onMount } from 'svelte';
  import { beforeNavigate, preloadCode } from '$app/navigation';
  import { page } from '$app/state';
  import { namesRules } from '$lib/formats/links/rules-link';
  import { rulesName } from '$lib/words/rules';
  import t from '$messages/setup';
  import { getFeatures } from '$lib/ui/game/session/features';
  import { startGame } from '$lib/ui/game/session/start';
  import { focusFirstInvalid } from '$lib/ui/kit/input/focus-invalid';
  import { surviveReload } from '$lib/ui/kit/input/survive-reload.svelte';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import Page from '$lib/ui/kit/page/Page.svelte';
  import { rulesFrom } from '$lib/ui/rules/card/from-address';
  import AddressProblems from './AddressProblems.svelte';
  import { adviceIn } from './advice-from-address';
  import { SetupForm } from './form.svelte';
  import { playersFrom } from './players-from-address';
  import SeatList from './SeatList.svelte';
  import { setAside, takeSetAside } from './set-aside';
  import SetupParts, { type Part } from './SetupParts.svelte';
  import { takeSides } from './sides-from-address';
  import { Starting } from './starting.svelte';

  const { sharing } = getFeatures();
  const query = page.url.searchParams;
  const players = playersFrom(query);
  const named = players.ok ? players.value : undefined;
  const form = new SetupForm(named ?? []);
  const advice = adviceIn(query);
  if (advice) form.advice = advice;
  takeSetAside(form, query.get('players'));
  if (namesRules(query)) form.rules = rulesFrom(query).rules;
  const sidesRefusal = named ? takeSides(form, query) : null;

  surviveReload(
    'seats',
    () => form.entered,
    (entered) => (form.entered = entered),
  );

  const id = $props.id();
  let names: HTMLFormElement | undefined;
  let open = $state<Part | null>(null);
  let keepsSharing = $state(false);
  const starting = new Starting(form, query.get('again'), {
    onready: (setup) => startGame(setup, { sharing, replaceState: true, keepsSharing }),
    onfaulty() {
      if (form.faultyPart === 'names') void focusFirstInvalid(names);
      else open = form.faultyPart;
    },
  });
  const { doubt, past } = $derived(starting);

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void starting.start();
  }

  // The browser's Forward leads to the editor too.
  beforeNavigate(({ to }) => {
    if (to?.route.id === '/editor') setAside(form, query.get('players'));
  });
  onMount(() => void preloadCode(address('/game')));
</script>

<Page title={t.title}>
  <AddressProblems {query} sides={sidesRefusal} />
  {#if sharing}<sharing.KeepSharing bind:on={keepsSharing} />{/if}
  <form {id} class="stack" novalidate {onsubmit} bind:this={names}>
    <SeatList {form} recent={past.recent} />
  </form>
  <SetupParts {form} bind:open isPending={doubt !== null && past.isPending} />
  <div class="footer">
    {#if doubt === 'failed'}
      <p class="problem" role="alert">{t.lastRules.failed({ rules: rulesName(form.rules) })}</p>
    {:else if doubt === 'slow'}
      <p role="alert">{starting.isWaiting ? t.lastRules.waiting : t.lastRules.slow}</p>
      <button class="button" onclick={() => starting.useUsualRules()}>
        {t.lastRules.instead({ rules: rulesName(form.rules) })}
      </button>
    {/if}
    <button form={id} class="button large primary" data-once>{t.start}</button>
  </div>
</Page>
