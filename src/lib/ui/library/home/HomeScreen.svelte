<script lang="ts">
  import Globe from '@lucide/svelte/icons/globe';
  import Settings from '@lucide/svelte/icons/settings';
  import { isLoopback } from '$lib/util/hosts';
  import { personOf } from '$lib/reports/people/people';
  import { currentGames, type ListedGames } from '$lib/storage/library/listings';
  import { register } from '$lib/storage/library/people.svelte';
  import { dotted, listed } from '$lib/words/locale';
  import { labelsText } from '$lib/words/rules';
  import { listedStageText } from '$lib/words/stage';
  import t from '$messages/home';
  import safety from '$messages/safety';
  import { address, gameAddress } from '$lib/ui/kit/navigation/addresses';
  import { isAppleHomeScreenApp, isHomeScreenApp } from '$lib/ui/kit/device/home-screen';
  import { toldOfRisk } from '$lib/ui/kit/device/preferences.svelte';
  import Dice from '$lib/ui/kit/dice/Dice.svelte';
  import StorageState from '$lib/ui/kit/page/StorageState.svelte';
  import { Stored } from '$lib/ui/kit/page/stored.svelte';
  import Entries from './Entries.svelte';
  import GameScores from './GameScores.svelte';
  import InstallCard from './InstallCard.svelte';
  import RecentResults from './RecentResults.svelte';
  import SafetyCard from './SafetyCard.svelte';
  import SendApp from './SendApp.svelte';

  const RESULTS_SHOWN = 3;

  const stored = new Stored(read);
  const games = $derived(stored.value?.games);
  let warns = $state(false);
  const unfinished = $derived(games?.filter((game) => game.stage !== 'over') ?? []);
  const results = $derived(
    games?.filter((game) => game.stage === 'over').slice(0, RESULTS_SHOWN) ?? [],
  );
  const last = $derived(games?.at(0));

  async function read(): Promise<ListedGames> {
    const current = await currentGames(RESULTS_SHOWN + 1);
    register.load().catch(() => undefined);
    warns ||= current.games.length > 0 && !isHomeScreenApp() && !toldOfRisk.value;
    return current;
  }
</script>

<svelte:head><title>{t.title}</title></svelte:head>

<main>
  <div class="felt hero">
    <div class="bar">
      <a class="button plain" href={address('/language')}><Globe />{t.language}</a>
      <a class="button plain" href={address('/settings')}><Settings />{t.settings}</a>
    </div>
    <span class="throw" aria-hidden="true">
      <Dice faces={[1, 5, 3, 3, 3, 6]} size="min(2.6rem, 12vw)" />
    </span>
    <h1>{t.title}</h1>
    <p>{t.motto}</p>
  </div>
  <div class="stack content">
    <StorageState isWhole={stored.value?.isWhole} />
    {#if stored.value?.isWhole && games?.length === 0 && isAppleHomeScreenApp()}
      <section class="card">
        <h2>{safety.bring.title}</h2>
        <p>{safety.bring.text}</p>
        <a class="button" href={address('/history')}>{safety.bring.action}</a>
      </section>
    {/if}
    {#if unfinished.length > 0}
      {const game = $derived(unfinished[0])}
      <section class="card">
        <h2>{dotted([listedStageText(game), labelsText(game.ruleSets)])}</h2>
        <GameScores {game} />
        <a class="button large primary" href={gameAddress(game.id)}>{t.continue}</a>
        {#if unfinished.length > 1}
          <a class="button plain more" href={address('/history', { unfinished: 'yes' })}>
            {t.otherUnfinished({ count: unfinished.length - 1 })}
          </a>
        {/if}
      </section>
    {/if}
    <a class={['button large', { primary: unfinished.length === 0 }]} href={address('/new')}>
      {t.newGame}
    </a>
    {#if last}
      <a class="button" href={address('/new', { again: last.id })}>
        <span class="clip">
          {t.again({
            names: listed(last.players.map((player) => personOf(register.people, player).name)),
          })}
        </span>
      </a>
    {/if}
    <Entries />
    {#if !isLoopback(location.hostname)}<SendApp />{/if}
    <!-- Only between games: the one that was played last is over. -->
    {#if last?.stage === 'over'}<InstallCard />{/if}
    {#if results.length > 0}<RecentResults games={results} />{/if}
    {#if warns}<SafetyCard />{/if}
  </div>
</main>

<style>
  .hero {
    padding: 0 1rem clamp(1.5rem, 5dvh, 3rem);
    border-radius: 0 0 50% 50% / 0 0 1.5rem 1.5rem;
    text-align: center;
  }

  .throw :global(.dice > :nth-child(odd)) {
    rotate: -9deg;
  }

  .throw :global(.dice > :nth-child(3n + 2)) {
    rotate: 11deg;
    translate: 0 -0.15em;
  }

  h1 {
    margin-top: 0.9rem;
    font-size: min(clamp(1.6rem, 7vw, 2.6rem), 12vw);
  }

  .hero p {
    color: var(--muted);
  }

  .content {
    max-width: 30rem;
    margin: 1rem auto;
    padding: 0 12px;
  }

  .bar {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    margin-inline: -0.5rem;
    padding-top: env(safe-area-inset-top);
    font-size: 0.875rem;
  }

  .bar a {
    color: var(--muted);
    font-weight: 500;
  }

  .throw {
    display: block;
    margin-top: clamp(0.25rem, 7dvh - 2rem, 3rem);
  }

  .more {
    color: var(--accent);
    font-weight: 500;
    text-decoration: underline;
  }
</style>
