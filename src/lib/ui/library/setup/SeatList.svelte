<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { namesIn } from '$lib/game/name-list';
  import { PLAYER_RANGE, type Player } from '$lib/game/record/record';
  import t from '$messages/setup';
  import OldName from '$lib/ui/game/seats/OldName.svelte';
  import { tableColours } from '$lib/ui/kit/controls/colours';
  import Dot from '$lib/ui/kit/controls/Dot.svelte';
  import Field from '$lib/ui/kit/controls/Field.svelte';
  import type { SetupForm } from './form.svelte';

  const RECENT_SHOWN = 10;

  const { form, recent }: { form: SetupForm; recent: Player[] } = $props();
  const colours = $derived(tableColours(form.people.map((person) => person?.colour ?? null)));
  const absent = $derived(recent.filter((player) => !form.isSeated(player)).slice(0, RECENT_SHOWN));
  let list: HTMLElement;
  let pasteProblem = $state<string | null>(null);

  /** In the last row, which is empty unless the table is full, Enter starts the game. */
  function onkeydown(event: KeyboardEvent, index: number): void {
    if (event.key !== 'Enter' || event.isComposing || index === form.rows.length - 1) return;
    event.preventDefault();
    list.querySelectorAll<HTMLElement>('input[type=text]')[index + 1].focus();
  }

  function onpaste(event: ClipboardEvent, index: number): void {
    const names = namesIn(event.clipboardData?.getData('text') ?? '');
    if (names.length < 2) return;
    event.preventDefault();
    const fits = form.addAll(index, names);
    pasteProblem = fits ? null : t.longList({ count: names.length, limit: PLAYER_RANGE.max });
  }
</script>

<h2>{t.players}</h2>
<ol class="list" bind:this={list}>
  {#each form.rows as row, index (row)}
    {const seat = $derived(form.seats.indexOf(row))}
    {const isSpare = $derived(seat < 0 && index === form.rows.length - 1)}
    {const owner = $derived(form.oldNameOwners[seat])}
    <li>
      <span class="mark" aria-hidden="true">
        {#if seat < 0}<Plus />{:else}<Dot colour={colours[seat]} />{/if}
      </span>
      <Field
        label={t.seat({ number: index + 1 })}
        hideLabel
        placeholder={t.add}
        autocapitalize="words"
        enterkeyhint={index === form.rows.length - 1 && !form.isBlank ? 'go' : 'next'}
        bind:value={() => row.name, (name) => form.rename(row, name)}
        problem={form.problem(row)}
        onkeydown={(event) => onkeydown(event, index)}
        onpaste={(event) => onpaste(event, index)}
      />
      {#if !isSpare}
        {#if index > 0 && seat >= 0}
          <button
            type="button"
            class="button plain"
            aria-label={t.moveUp({ name: form.label(row) })}
            onclick={() => form.moveUp(index)}
          >
            <ArrowUp />
          </button>
        {/if}
        <button
          type="button"
          class="button plain remove"
          aria-label={t.remove({ name: form.label(row) })}
          onclick={() => form.remove(index)}
        >
          <X />
        </button>
      {/if}
      {#if owner}
        <div class="note">
          <OldName
            name={row.name}
            person={owner.name}
            bind:isSomeoneElse={() => form.isSomeoneElse(row), (is) => form.setSomeoneElse(row, is)}
          />
        </div>
      {/if}
    </li>
  {/each}
</ol>
{#if pasteProblem}<p class="problem" role="alert">{pasteProblem}</p>{/if}
{#if absent.length > 0 && form.seats.length < PLAYER_RANGE.max}
  <div class="row" role="group" aria-label={t.recent}>
    {#each absent as player (player.id)}
      <button type="button" class="button chip" onclick={() => form.add(player.name)}>
        <Plus /><span class="clip">{player.name}</span>
      </button>
    {/each}
  </div>
{/if}

<style>
  .row {
    gap: var(--gap);
  }

  .chip {
    gap: 2px;
  }

  .chip :global(svg) {
    width: 1em;
  }

  ol {
    padding-right: var(--space-1);
  }

  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto auto;
    align-items: start;
    padding-block: 2px;
  }

  .mark {
    display: grid;
    place-items: center;
    min-width: 22px;
    height: var(--target);
    color: var(--muted);
  }

  /* The row is the field, so it needs no box of its own. */
  li :global(input[type='text']) {
    padding-inline: var(--space-2);
    border: 0;
    background: none;
    outline-offset: -3px;
  }

  li :global(.field p) {
    padding: 0 var(--space-2) var(--space-2);
  }

  li .button.plain {
    padding: 0;
    color: var(--muted);
  }

  .remove {
    grid-column: 4;
  }

  .note {
    grid-column: 2 / -1;
    margin: 0 var(--space-2) var(--space-2);
  }
</style>
