<script lang="ts">
  import { untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import type { Game, PlayerId } from '$lib/game/record/record';
  import { replay } from '$lib/game/replay/replay';
  import { peopleChanges } from '$lib/reports/people/changes';
  import {
    likelyOurs,
    namesakesIn,
    numberedName,
    recordsFor,
  } from '$lib/reports/people/link-players';
  import type { Participants } from '$lib/reports/people/matching';
  import type { People } from '$lib/reports/people/people';
  import { followRenames } from '$lib/reports/people/renames';
  import { summaryOf } from '$lib/reports/summary';
  import { importGame } from '$lib/storage/library/import';
  import { register } from '$lib/storage/library/people.svelte';
  import { addGame } from '$lib/storage/play/open-games';
  import { newId } from '$lib/util/id';
  import t from '$messages/share';
  import { gameAddress } from '$lib/ui/kit/navigation/addresses';
  import PeopleChanges from '../players/PeopleChanges.svelte';

  /** `games` are those on this device, which show who cannot be the same person. */
  const { game, people, games }: { game: Game; people: People; games: Participants[] } = $props();
  const summary = $derived(summaryOf(game));
  const namesakes = $derived(namesakesIn(people, summary));
  /** The players who are to count as their namesakes here. */
  let ours = $state<PlayerId[]>(untrack(() => likelyOurs(people, summary)));
  /** Saving also follows any rename in the game of somebody who is known here. */
  const renames = $derived(peopleChanges(people, followRenames(people, game, [summary, ...games])));

  async function save(): Promise<void> {
    const report = await register
      .add(recordsFor(people, summary, ours, Date.now()))
      .then(() => importGame(game))
      .catch(() => null);
    // Without storage, play goes on in memory, under a new id that can displace no game here.
    const id = report?.games[0].id ?? newId();
    if (!report) addGame({ ...game, id });
    await goto(gameAddress(id));
  }
</script>

{#if namesakes.length > 0}
  <fieldset class="stack">
    <legend>{t.who.title}</legend>
    {#each namesakes as { player, person } (player.id)}
      <label>
        <input type="checkbox" value={player.id} bind:group={ours} />
        <span class="grow">
          <b><bdi>{player.name}</bdi></b>
          <small>
            {ours.includes(player.id)
              ? t.who.counts({ person: person.name })
              : t.who.apart({ name: numberedName(people, player.name) })}
          </small>
        </span>
      </label>
    {/each}
  </fieldset>
{/if}
{#if renames.length > 0}
  <p>{t.who.onSaving}</p>
  <PeopleChanges changes={renames} />
{/if}
<button class="button large primary" onclick={save}>
  {replay(game).up ? t.saveAndContinue : t.save}
</button>

<style>
  fieldset {
    gap: 0.4rem;
  }

  label {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    min-height: var(--target);
    padding: 0.4rem 0.75rem;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--surface);
    overflow-wrap: anywhere;
    cursor: pointer;
  }

  input {
    width: 1.5rem;
    height: 1.5rem;
    margin: 0;
    accent-color: var(--accent);
  }

  small {
    display: block;
    color: var(--muted);
  }
</style>
