<script lang="ts">
  import { page } from '$app/state';
  import { countedGames } from '$lib/reports/copies';
  import { personOf } from '$lib/reports/people/people';
  import { careersOf } from '$lib/reports/people/statistics';
  import { allGames, isPlayable, type ListedGames } from '$lib/storage/library/listings';
  import { register } from '$lib/storage/library/people.svelte';
  import t from '$messages/players';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import Empty from '$lib/ui/kit/page/Empty.svelte';
  import Page from '$lib/ui/kit/page/Page.svelte';
  import StorageState from '$lib/ui/kit/page/StorageState.svelte';
  import { Stored } from '$lib/ui/kit/page/stored.svelte';
  import CareerCard from './CareerCard.svelte';
  import HabitsCard from './HabitsCard.svelte';
  import PersonEditor from './PersonEditor.svelte';
  import { readSeasonView, seasonQuery } from './season-query';
  import Season from './Season.svelte';

  const library = new Stored(read);
  const stored = $derived(library.value);
  const games = $derived(countedGames(stored?.games.filter(isPlayable) ?? []));
  const record = $derived(register.people.get(page.url.searchParams.get('person') ?? ''));
  const person = $derived(record && personOf(register.people, record));
  const career = $derived(
    person && careersOf(register.people, games).find(({ player }) => player.id === person.id),
  );

  const view = $derived(readSeasonView(page.url.searchParams));
  /** A player's page leads back to the list that it was opened from, and the table to the leaders. */
  const back = $derived(
    person || view.isFull
      ? {
          href: address(
            '/players',
            seasonQuery({ ...view, isFull: view.isFull && Boolean(person) }),
          ),
          label: t.all,
        }
      : undefined,
  );

  async function read(): Promise<ListedGames> {
    const all = await allGames();
    const people = await register.loadFor(all.games).catch(() => null);
    return { ...all, isWhole: all.isWhole && people !== null };
  }
</script>

<Page title={t.title} {back} wide={Boolean(person) || view.isFull}>
  {#if !stored?.isWhole}
    <StorageState isWhole={stored?.isWhole} waiting={t.adding} />
  {:else if person}
    <div class="columns">
      {#if career}<CareerCard {career} />{:else}<h2><bdi>{person.name}</bdi></h2>{/if}
      {#key person.id}
        <HabitsCard {person} {games} />
        <PersonEditor {person} {games} allGames={stored.games} />
      {/key}
    </div>
  {:else if games.length > 0}
    {#key view.isFull}<Season {games} />{/key}
  {:else}
    <Empty {...t.empty}><a class="button primary" href={address('/new')}>{t.newGame}</a></Empty>
  {/if}
</Page>
