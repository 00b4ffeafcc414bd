<script lang="ts" module>
  /** How far the list has been opened and scrolled. */
  export interface ListPosition {
    count: number;
    top: number;
  }
</script>

<script lang="ts">
  import { page } from '$app/state';
  import type { Listing } from '$lib/formats/schema/stored-schema';
  import { excerpt } from '$lib/game/names';
  import { copiesAmong } from '$lib/reports/copies';
  import { findByName, gamesOf } from '$lib/reports/people/search';
  import { deleteGame, eraseGames, undeleteGame } from '$lib/storage/library/bin';
  import {
    allGames,
    isPlayable,
    recentGames,
    type ListedGames,
  } from '$lib/storage/library/listings';
  import { eventIds } from '$lib/storage/library/event-facts';
  import { register } from '$lib/storage/library/people.svelte';
  import { afterPaint } from '$lib/util/after-paint';
  import t from '$messages/history';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import { keepInAddress } from '$lib/ui/kit/navigation/keep-in-address.svelte';
  import Field from '$lib/ui/kit/controls/Field.svelte';
  import { isAppleHomeScreenApp } from '$lib/ui/kit/device/home-screen';
  import { isAtRisk, riskText } from '../home/risk';
  import { getFeatures, type DeleteWarning } from '$lib/ui/game/session/features';
  import Empty from '$lib/ui/kit/page/Empty.svelte';
  import { failureText } from '$lib/ui/kit/page/failure';
  import Notice from '$lib/ui/kit/page/Notice.svelte';
  import Page from '$lib/ui/kit/page/Page.svelte';
  import StorageState from '$lib/ui/kit/page/StorageState.svelte';
  import { Stored } from '$lib/ui/kit/page/stored.svelte';
  import BackupControls from './BackupControls.svelte';
  import Bin from './Bin.svelte';
  import CopiesDialog from './CopiesDialog.svelte';
  import GameList, { PAGE } from './GameList.svelte';
  import OpenLink from './OpenLink.svelte';

  const { sharing, events } = getFeatures();
  const query = page.url.searchParams;
  const library = new Stored(read);
  /** The latest games, which show at once however many there are behind them. */
  let firstPage = $state.raw<ListedGames | null>(null);
  const stored = $derived(library.value ?? firstPage);
  let wanted = $state(query.get('player') ?? '');
  let onlyUnfinished = $state(query.has('unfinished'));
  /** A game that was just deleted keeps its place, so that no other slides under the finger. */
  let justDeleted = $state.raw<string[]>([]);
  let count = $state(PAGE);
  /** Where to scroll once the whole list is there. */
  let pendingTop = $state<number>();
  let comparing = $state<string | null>(null);
  let eventCount = $state(0);
  /** The list of events is read afresh after each. */
  let imports = $state(0);
  let failure = $state('');
  let warning = $state<DeleteWarning>();

  const games = $derived(stored?.games ?? []);
  const copies = $derived(copiesAmong(games.filter(isPlayable)));
  const compared = $derived(copies.get(comparing ?? ''));
  /** An address can say which of two namesakes it means, until the name is typed over. */
  const person = $derived((wanted === query.get('player') && query.get('person')) || undefined);
  const found = $derived.by(() => {
    if (person) return gamesOf(register.people, games, new Set([person]));
    return wanted.trim() ? findByName(register.people, games, wanted) : games;
  });
  const kept = $derived(
    found.filter((game) => game.deletedAt === null || justDeleted.includes(game.id)),
  );
  const binned = $derived(
    found.filter((game) => game.deletedAt !== null && !justDeleted.includes(game.id)),
  );
  const shown = $derived(kept.filter((game) => !onlyUnfinished || game.stage !== 'over'));
  /** All of it shows at once, and a line that said otherwise would move the buttons as it went. */
  const isShortList = $derived(games.length > 0 && games.length < PAGE);

  keepInAddress(() =>
    address('/history', { player: wanted, person, unfinished: onlyUnfinished ? 'yes' : undefined }),
  );

  $effect(() => {
    if (pendingTop === undefined || !library.value) return;
    scrollTo({ top: pendingTop });
    pendingTop = undefined;
  });

  export function position(): ListPosition {
    return { count, top: scrollY };
  }

  export function returnTo(position: ListPosition): void {
    count = position.count;
    pendingTop = position.top;
  }

  async function read(last: ListedGames | null): Promise<ListedGames> {
    if (!last) {
      const recent = await recentGames(PAGE);
      if (!wanted || !recent.isWhole) firstPage = recent;
      await afterPaint();
    }
    const all = await allGames();
    await register.loadFor(all.games).catch(() => undefined);
    eventCount = (await eventIds().catch(() => [])).length;
    return all;
  }

  function onimported(): Promise<void> {
    imports += 1;
    return library.reload();
  }

  async function change(work: Promise<unknown>): Promise<void> {
    failure = await work.then(() => '', failureText);
    await library.reload();
  }

  async function move(game: Listing): Promise<void> {
    if (warning && !(await warning.confirm([game.id]))) return;
    justDeleted = [...justDeleted, game.id];
    return change((game.deletedAt === null ? deleteGame : undeleteGame)(game.id));
  }

  async function keepOnly(kept: Listing): Promise<void> {
    const others = compared?.filter(({ id }) => id !== kept.id) ?? [];
    comparing = null;
    if (warning && !(await warning.confirm(others.map(({ id }) => id)))) return;
    return change(Promise.all(others.map(({ id }) => deleteGame(id))));
  }
</script>

<Page title={t.title} wide>
  {#if games.length > 0}
    <div class="row">
      <div class="grow find">
        <Field label={t.find} hideLabel placeholder={t.find} type="search" bind:value={wanted} />
      </div>
      <label class="button chip">
        <input type="checkbox" bind:checked={onlyUnfinished} />{t.unfinished}
      </label>
    </div>
  {/if}
  {#if events && eventCount > 0 && !wanted.trim()}{#key imports}<events.List
        {onlyUnfinished}
      />{/key}{/if}
  {#if shown.length > 0}<GameList
      games={shown}
      bind:count
      undoable={justDeleted.at(-1)}
      {copies}
      onmove={move}
      oncompare={({ id }) => (comparing = id)}
    />{/if}
  {#if !library.value?.isWhole}
    <StorageState
      isWhole={stored?.isWhole === false ? false : undefined}
      waiting={isShortList ? undefined : t.opening}
    />
  {:else if kept.length === 0 && wanted.trim()}
    <p role="status">{t.nobody({ text: excerpt(wanted.trim()) })}</p>
  {:else if shown.length === 0 && kept.length > 0}<p role="status">
      {t.allFinished}
    </p>{:else if kept.length + eventCount === 0}
    <Empty {...isAppleHomeScreenApp() ? t.emptyApp : t.empty}>
      <a class="button primary" href={address('/new')}>{t.newGame}</a>
    </Empty>
  {/if}
  <BackupControls {onimported}>
    <OpenLink />
    {#if binned.length > 0}
      <Bin
        games={binned}
        onmove={move}
        onerase={() => change(eraseGames(binned.map(({ id }) => id)))}
      />
    {/if}
  </BackupControls>
  {#if sharing}<sharing.DeleteWarning bind:this={warning} />{/if}
  {#if compared}<CopiesDialog
      copies={compared}
      onkeep={keepOnly}
      onclose={() => (comparing = null)}
    />{/if}
  {#await isAtRisk() then atRisk}
    {#if atRisk && games.length > 0}<p class="muted">{riskText()}</p>{/if}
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
    flex-basis: 11rem;
  }

  .toast {
    flex: none;
    position: sticky;
    bottom: max(0.5rem, env(safe-area-inset-bottom));
    overflow: hidden;
    border-radius: var(--radius);
  }
</style>
