<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Import from '@lucide/svelte/icons/import';
  import { eventIds } from '$lib/storage/library/event-facts';
  import { currentGames, type ListedGames } from '$lib/storage/library/listings';
  import { register } from '$lib/storage/library/people.svelte';
  import { dotted } from '$lib/words/locale';
  import { labelsText } from '$lib/words/rules';
  import { listedStageText } from '$lib/words/stage';
  import t from '$messages/home';
  import { getFeatures } from '$lib/ui/game/session/features';
  import { isAppleHomeScreenApp, isHomeScreenApp } from '$lib/ui/kit/device/home-screen';
  import { toldOfRisk } from '$lib/ui/kit/device/preferences.svelte';
  import { address, gameAddress } from '$lib/ui/kit/navigation/addresses';
  import StorageState from '$lib/ui/kit/page/StorageState.svelte';
  import { Stored } from '$lib/ui/kit/page/stored.svelte';
  import ListRow from '$lib/ui/kit/controls/ListRow.svelte';
  import Entries from './Entries.svelte';
  import GameScores from './GameScores.svelte';
  import Hero from './Hero.svelte';
  import InstallCard from './InstallCard.svelte';
  import LastResult from './LastResult.svelte';
  import PlayAgain from './PlayAgain.svelte';
  import SafetyCard from './SafetyCard.svelte';

  /** Enough to find the last result behind a few unfinished games. */
  const LOOK_BACK = 4;

  const { events } = getFeatures();
  const stored = new Stored(read);
  const games = $derived(stored.value?.games);
  let warns = $state(false);
  let hasEvents = $state(false);
  const [current, ...others] = $derived(games?.filter(({ stage }) => stage !== 'over') ?? []);
  const result = $derived(games?.find(({ stage }) => stage === 'over'));

  async function read(): Promise<ListedGames> {
    const found = await currentGames(LOOK_BACK);
    register.load().catch(() => undefined);
    eventIds().then(
      (ids) => (hasEvents = ids.length > 0),
      () => undefined,
    );
    warns ||= found.games.length > 0 && !isHomeScreenApp() && !toldOfRisk.value;
    return found;
  }
</script>

<svelte:head><title>{t.title}</title></svelte:head>

<main>
  <Hero>
    {#if current}
      <section class="card paper current">
        <h2>{dotted([listedStageText(current), labelsText(current.ruleSets)])}</h2>
        <GameScores game={current} />
        <a class="button large primary" href={gameAddress(current.id)}>{t.continue}</a>
      </section>
    {/if}
    <a class={['button large', { primary: !current }]} href={address('/new')}>{t.newGame}</a>
    {#if current && !result}<PlayAgain game={current} />{/if}
  </Hero>
  <div class="stack content">
    <StorageState isWhole={stored.value?.isWhole} />
    {#if events && hasEvents}<events.List onlyUnfinished />{/if}
    {#if others.length > 0}
      <div class="list">
        <ListRow
          icon={Hourglass}
          title={t.otherUnfinished({ count: others.length })}
          href={address('/history', { unfinished: 'yes' })}
        />
      </div>
    {/if}
    {#if result}<LastResult game={result} />{/if}
    {#if stored.value?.isWhole && games?.length === 0 && !hasEvents}
      <div class="list">
        <ListRow
          icon={Import}
          title={isAppleHomeScreenApp() ? t.bringFromSafari : t.bring}
          href={address('/move')}
        />
      </div>
    {/if}
    <Entries />
    <!-- Only between games: the one that was played last is over. -->
    {#if result && result === games?.[0]}<InstallCard />{/if}
    {#if warns}<SafetyCard />{/if}
  </div>
</main>

<style>
  main {
    --margin: max(
      min(var(--space-4), 4vw),
      env(safe-area-inset-left),
      env(safe-area-inset-right),
      (100vw - 32rem) / 2
    );
  }

  .current {
    text-align: left;
  }

  h2 {
    font-size: var(--text-body);
  }

  .content {
    padding: var(--space-3) var(--margin) var(--space-5);
  }
</style>
