<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { Listing } from '$lib/formats/schema/stored-schema';
  import { checkName, tidyName } from '$lib/game/names';
  import type { Refusal } from '$lib/game/refusals';
  import { haveMet, playersIn } from '$lib/reports/people/matching';
  import {
    absentFrom,
    coloured,
    everyoneIn,
    keptApart,
    mergedInto,
    type Person,
  } from '$lib/reports/people/people';
  import { isPlayable } from '$lib/storage/library/listings';
  import { register } from '$lib/storage/library/people.svelte';
  import { renamePerson } from '$lib/storage/library/renaming';
  import t from '$messages/players';
  import { COLOURS } from '$lib/ui/kit/controls/colours';
  import Dot from '$lib/ui/kit/controls/Dot.svelte';
  import Select from '$lib/ui/kit/controls/Select.svelte';
  import { failureText } from '$lib/ui/kit/page/failure';
  import NameForm from '$lib/ui/game/seats/NameForm.svelte';
  import Fold from '$lib/ui/kit/controls/Fold.svelte';

  interface Props {
    person: Person;
    /** The games that count. */
    games: Listing[];
    /** Deleted games too, since they can be restored. */
    allGames: Listing[];
  }

  const { person, games, allGames }: Props = $props();
  const { people } = $derived(register);
  const absent = $derived(absentFrom(people, allGames.flatMap(playersIn)));
  const others = $derived(
    everyoneIn(people)
      .filter((other) => other.id !== person.id && !absent.includes(other))
      .sort((a, b) => a.name.localeCompare(b.name)),
  );
  const merged = $derived([...people.values()].filter(({ sameAs }) => sameAs === person.id));
  let newName = $state('');
  let otherId = $state('');
  let said = $state.raw({ text: '', failed: false });
  const id = $props.id();

  async function report(saving: Promise<void>, done: string): Promise<void> {
    said = await saving.then(
      () => ({ text: done, failed: false }),
      (error) => ({ text: failureText(error), failed: true }),
    );
  }

  function rename(typed: string): Refusal | null {
    const name = tidyName(typed);
    const refusal = checkName(
      name,
      others.map((other) => other.name),
    );
    if (refusal) return refusal;
    newName = '';
    void report(renamePerson(person, name), t.renamed({ name }));
    return null;
  }

  function merge(event: SubmitEvent): void {
    event.preventDefault();
    const other = people.get(otherId);
    const names = { name: person.name, other: other?.name ?? '' };
    if (!other) said = { text: t.chooseTwin, failed: true };
    else if (haveMet(people, allGames.filter(isPlayable), person.id, other.id))
      said = { text: t.haveMet(names), failed: true };
    else if (haveMet(people, allGames, person.id, other.id))
      said = { text: t.haveMetInDeleted(names), failed: true };
    else void report(register.save([mergedInto(other, person, Date.now())]), t.merged(names));
    otherId = '';
  }

  function separate(other: Person): void {
    // Both are marked, because another phone may have merged them the other way round.
    const records = [other, person].map((record) => keptApart(record, Date.now()));
    void report(register.save(records), t.parted({ name: other.name }));
  }

  function chooseColour(colour: number | null): void {
    void report(register.save([coloured(person, colour, Date.now())]), t.coloured);
  }
</script>

<div class="list no-print">
  <Fold icon={Pencil} title={t.change}>
    <NameForm label={t.newName} action={t.rename} bind:name={newName} onname={rename} />
    <fieldset>
      <legend>{t.colour}</legend>
      <div class="row">
        {#each [null, ...Array(COLOURS).keys()] as colour (colour)}
          <label class="button chip">
            <input
              type="radio"
              name={id}
              checked={person.colour === colour}
              onchange={() => chooseColour(colour)}
            />
            {#if colour !== null}<Dot {colour} />{/if}
            {t.colourName({ colour: colour ?? 'any' })}
          </label>
        {/each}
      </div>
    </fieldset>
    {#if others.length > 0}
      <form class="stack" onsubmit={merge}>
        <label for={id}><b>{t.sameAs}</b></label>
        <Select
          {id}
          options={[['', t.choose], ...others.map((other) => [other.id, other.name] as const)]}
          bind:value={otherId}
        />
        <button class="button">{t.merge}</button>
      </form>
    {/if}
    {#each merged as other (other.id)}
      <div class="row">
        <span class="grow">
          {t.includes({
            name: other.name,
            count: games.filter((game) => playersIn(game).some((player) => player.id === other.id))
              .length,
          })}
        </span>
        <button
          class="button"
          aria-label={t.partNamed({ name: other.name })}
          onclick={() => separate(other)}
        >
          {t.part}
        </button>
      </div>
    {/each}
    <p role="status" class={{ problem: said.failed }}>{said.text}</p>
  </Fold>
</div>

<style>
  legend {
    font: inherit;
    font-weight: 600;
  }
</style>
