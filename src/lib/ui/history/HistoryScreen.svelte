<script lang="ts">
  import { onMount } from 'svelte';
  import { page } from '$app/state';
  import type { Listing } from '$lib/formats/schema/stored-schema';
  import { findByPlayer } from '$lib/reports/statistics';
  import { afterPaint } from '$lib/storage/after-paint';
  import { BIN_DAYS, deleteGame, emptyBin, undeleteGame } from '$lib/storage/library/bin';
  import { allGames, recentGames } from '$lib/storage/library/listings';
  import { watchWrites } from '$lib/storage/other-tabs';
  import t from '$messages/history';
  import home from '$messages/home';
  import { address } from '../common/addresses';
  import Field from '../common/Field.svelte';
  import { isAtRisk } from '../home/risk';
  import Empty from '../shell/Empty.svelte';
  import { failureText } from '../shell/failure';
  import Notice from '../shell/Notice.svelte';
  import Page from '../shell/Page.svelte';
  import BackupControls from './BackupControls.svelte';
  import GameList, { PAGE } from './GameList.svelte';

  let games = $state.raw<Listing[] | null>(null);
  let wanted = $state(page.url.searchParams.get('player') ?? '');
  let onlyUnfinished = $state(false);
  let isComplete = $state(false);
  /** A game that was just deleted keeps its place, so that no other slides under the finger. */
  let justDeleted = $state.raw<string[]>([]);
  let failure = $state('');

  const found = $derived(games && wanted.trim() ? findByPlayer(games, wanted) : (games ?? []));
  const kept = $derived(
    found.filter((game) => game.deletedAt === null || justDeleted.includes(game.id)),
  );
  const binned = $derived(
    found.filter((game) => game.deletedAt !== null && !justDeleted.includes(game.id)),
  );
  const shown = $derived(kept.filter((game) => !onlyUnfinished || game.stage !== 'over'));

  async function load(): Promise<void> {
    const all = await allGames();
    games = await emptyBin(all, Date.now()).catch(() => all);
    isComplete = true;
  }

  /** The latest games show at once, however many there are behind them. */
  async function open(): Promise<void> {
    games = await recentGames(PAGE);
    await afterPaint();
    await load();
  }

  async function move(game: Listing): Promise<void> {
    const deleting = game.deletedAt === null;
    failure = await (deleting ? deleteGame : undeleteGame)(game.id).then(() => '', failureText);
    justDeleted = [...justDeleted, game.id];
    await load();
  }

  onMount(() => {
    void open();
    return watchWrites(load);
  });
</script>

<Page title={t.title} wide>
  <div class="columns">
    <BackupControls onimported={load} />
    {#if games?.length}<div class="row">
        <div class="grow find">
          <Field label={t.find} hideLabel placeholder={t.find} type="search" bind:value={wanted} />
        </div>
        <label class="button">
          <input type="checkbox" bind:checked={onlyUnfinished} />{t.unfinished}
        </label>
      </div>{/if}
  </div>
  {#if shown.length > 0}<GameList games={shown} undoable={justDeleted.at(-1)} onmove={move} />{/if}
  {#if !isComplete}
    <p class="muted" role="status">{t.opening}</p>
  {:else if kept.length === 0 && wanted.trim()}
    <p role="status">{t.nobody({ text: wanted.trim() })}</p>
  {:else if shown.length === 0 && kept.length > 0}<p role="status">
      {t.allFinished}
    </p>{:else if kept.length === 0}
    <Empty {...t.empty}>
      <a class="button primary" href={address('/new')}>{t.newGame}</a>
    </Empty>
  {/if}
  {#if binned.length > 0}
    <details>
      <summary>{t.bin({ days: BIN_DAYS })}</summary>
      <div class="stack"><GameList games={binned} onmove={move} /></div>
    </details>
  {/if}
  {#await isAtRisk() then atRisk}
    {#if atRisk && games?.length}<p class="muted">{home.risk}</p>{/if}
  {/await}
  <div class="toast">
    {#if failure}
      <Notice urgent text={failure}>
        <button class="button" onclick={() => (failure = '')}>{t.ok}</button>
      </Notice>
    {/if}
  </div>
</Page>

<style>
  .find {
    flex-basis: 9rem;
  }

  .toast {
    position: sticky;
    bottom: max(0.5rem, env(safe-area-inset-bottom));
    overflow: hidden;
    border-radius: var(--radius);
  }
</style>
