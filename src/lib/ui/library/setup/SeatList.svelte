<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { tick } from 'svelte';
  import { namesIn } from '$lib/game/name-list';
  import { PLAYER_RANGE, type Player } from '$lib/game/record/record';
  import t from '$messages/setup';
  import { tableColours } from '$lib/ui/kit/controls/colours';
  import Dot from '$lib/ui/kit/controls/Dot.svelte';
  import Field from '$lib/ui/kit/controls/Field.svelte';
  import OldName from '$lib/ui/game/seats/OldName.svelte';
  import type { SetupForm } from './form.svelte';

  const RECENT_SHOWN = 10;

  const { form, recent }: { form: SetupForm; recent: Player[] } = $props();
  const colours = $derived(tableColours(form.people.map((person) => person?.colour ?? null)));
  let list: HTMLElement;
  let pasteProblem = $state<string | null>(null);

  async function focusSeat(index: number): Promise<void> {
    if (index === form.seats.length) form.add();
    await tick();
    list.querySelectorAll('input')[index]?.focus();
  }

  function onkeydown(event: KeyboardEvent, index: number): void {
    if (event.key !== 'Enter' || event.isComposing || index === form.seats.length - 1) return;
    event.preventDefault();
    void focusSeat(index + 1);
  }

  function onpaste(event: ClipboardEvent, index: number): void {
    const names = namesIn(event.clipboardData?.getData('text') ?? '');
    if (names.length < 2) return;
    event.preventDefault();
    const fits = form.addAll(index, names);
    pasteProblem = fits ? null : t.longList({ count: names.length, limit: PLAYER_RANGE.max });
  }

  function toggle(player: Player): void {
    const seat = form.seatOf(player);
    if (seat < 0) form.add(player.name);
    else form.remove(seat);
  }
</script>

<section class="card">
  <h2>{t.players}</h2>
  {#if recent.length > 0}
    <div class="row" role="group" aria-label={t.recent}>
      {#each recent.slice(0, RECENT_SHOWN) as player (player.id)}
        <button
          type="button"
          class="button"
          aria-pressed={form.seatOf(player) >= 0}
          onclick={() => toggle(player)}
        >
          <span class="clip">{player.name}</span>
        </button>
      {/each}
    </div>
  {/if}
  <ol class="stack" bind:this={list}>
    {#each form.seats as seat, index (seat)}
      {const owner = $derived(form.oldNameOwners[index])}
      <li>
        <span class="seat" aria-hidden="true"><Dot colour={colours[index]} /></span>
        <Field
          label={t.seat({ number: index + 1 })}
          hideLabel
          placeholder={t.name}
          autocapitalize="words"
          bind:value={seat.name}
          problem={form.problem(index)}
          onkeydown={(event) => onkeydown(event, index)}
          onpaste={(event) => onpaste(event, index)}
        />
        <button
          type="button"
          class="button plain"
          aria-label={t.moveUp({ name: form.label(seat) })}
          disabled={index === 0}
          onclick={() => form.moveUp(index)}
        >
          <ArrowUp />
        </button>
        <button
          type="button"
          class="button plain"
          aria-label={t.remove({ name: form.label(seat) })}
          onclick={() => form.remove(index)}
        >
          <X />
        </button>
        {#if owner}
          <div class="note">
            <OldName
              name={seat.name}
              person={owner.name}
              bind:isSomeoneElse={
                () => form.isSomeoneElse(seat), (is) => form.setSomeoneElse(seat, is)
              }
            />
          </div>
        {/if}
      </li>
    {/each}
  </ol>
  {#if pasteProblem}<p class="problem" role="alert">{pasteProblem}</p>{/if}
  {#if form.seats.length < PLAYER_RANGE.max}
    <button type="button" class="button" onclick={() => focusSeat(form.seats.length)}>
      <Plus />{t.add}
    </button>
  {/if}
</section>

<style>
  [role='group'] {
    gap: 0.3rem;
  }

  [role='group'] .button {
    padding-inline: 0.6rem;
    font-size: 0.875rem;
    font-weight: 500;
  }

  ol {
    gap: 0.4rem;
  }

  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto auto;
    align-items: start;
  }

  li .button {
    min-width: 44px;
    padding: 0;
    font-size: 16px;
  }

  .note {
    grid-column: 2 / -1;
    margin-block: 0.3rem;
  }

  .seat {
    margin: 0.6rem 0.5rem 0 0;
  }
</style>
