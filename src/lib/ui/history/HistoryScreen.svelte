<script lang="ts">
  import { onMount } from 'svelte';
  import { page } from '$app/state';
  import { findByPlayer } from '$lib/reports/statistics';
  import { afterPaint } from '$lib/storage/after-paint';
  import type { Listing } from '$lib/storage/database/database';
  import { failureText } from '$lib/storage/database/health.svelte';
  import { watchWrites } from '$lib/storage/database/stored-games';
  import { BIN_DAYS, deleteGame, emptyBin, restoreGame } from '$lib/storage/library/bin';
  import { allGames, recentGames } from '$lib/storage/library/listings';
  import { address } from '../common/addresses';
  import Field from '../common/Field.svelte';
  import { RISK_TEXT, isAtRisk } from '../home/risk';
  import Empty from '../shell/Empty.svelte';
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
  const shown = $derived(kept.filter((game) => !onlyUnfinished || !game.over));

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
    failure = await (deleting ? deleteGame : restoreGame)(game.id).then(() => '', failureText);
    justDeleted = [...justDeleted, game.id];
    await load();
  }

  onMount(() => {
    void open();
    return watchWrites(load);
  });
</script>

<Page title="History" wide>
  <div class="columns">
    <BackupControls onimported={load} />
    {#if games?.length}<div class="row">
        <div class="grow find">
          <Field
            label="Find by player"
            hideLabel
            placeholder="Find by player"
            type="search"
            bind:value={wanted}
          />
        </div>
        <label class="button">
          <input type="checkbox" bind:checked={onlyUnfinished} />Unfinished
        </label>
      </div>{/if}
  </div>
  {#if shown.length > 0}<GameList games={shown} undoable={justDeleted.at(-1)} onmove={move} />{/if}
  {#if !isComplete}
    <p class="muted" role="status">Opening your games…</p>
  {:else if kept.length === 0 && wanted.trim()}
    <p role="status">Nobody with “{wanted.trim()}” in their name has played here.</p>
  {:else if shown.length === 0 && kept.length > 0}<p role="status">
      Every game is finished.
    </p>{:else if kept.length === 0}
    <Empty
      heading="No games yet"
      text="Every game is saved here from its first tap. Games from another device come in by backup or by link."
    >
      <a class="button primary" href={address('/new')}>New game</a>
    </Empty>
  {/if}
  {#if binned.length > 0}
    <details>
      <summary>Deleted games, kept for {BIN_DAYS} days</summary>
      <div class="stack"><GameList games={binned} onmove={move} /></div>
    </details>
  {/if}
  {#await isAtRisk() then atRisk}
    {#if atRisk && games?.length}<p class="muted">{RISK_TEXT}</p>{/if}
  {/await}
  <div class="toast">
    {#if failure}
      <Notice urgent text={failure}>
        <button class="button" onclick={() => (failure = '')}>OK</button>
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
