<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import t from '$messages/eventSetup';
  import type { RosterForm } from './roster-form.svelte';

  interface Props {
    roster: RosterForm;
    problem: string | null;
    /** How the people will be seated, if that is known. */
    summary: string | null;
  }

  const { roster, problem, summary }: Props = $props();
  const id = $props.id();
  const declined = $derived(roster.guests.filter(({ saidNo }) => saidNo));

  /** A browser takes seconds just to lay out a huge text, so one is turned away before it goes in. */
  function onbeforeinput(event: InputEvent): void {
    if (!roster.admits(event.data ?? '')) event.preventDefault();
  }
</script>

<section class="card">
  <h2><label for={id}>{t.roster.label}</label></h2>
  <textarea
    {id}
    rows="6"
    placeholder={t.roster.hint}
    autocapitalize="words"
    spellcheck="false"
    aria-invalid={Boolean(problem)}
    aria-describedby="{id}-about"
    {onbeforeinput}
    bind:value={() => roster.entered.text, (text) => roster.type(text)}></textarea>
  {#if roster.columns.length > 1}
    <fieldset>
      <legend>{t.roster.columns}</legend>
      <div class="row">
        {#each roster.columns as { column, label, isChosen } (column)}
          <label class="button chip">
            <input type="checkbox" checked={isChosen} onchange={() => roster.choose(column)} />
            {#if isChosen}<Check />{/if}<bdi class="clip">{label}</bdi>
          </label>
        {/each}
      </div>
    </fieldset>
  {/if}
  <div id="{id}-about">
    {#if problem}<p class="problem" role="alert">{problem}</p>{:else if summary}<b>
        {summary}
      </b>{/if}
    {#if roster.namelessCount > 0}<p class="muted">
        {t.roster.nameless({ count: roster.namelessCount })}
      </p>{/if}
  </div>
  {#if roster.isListed && declined.length > 0}
    <div class="row declined">
      <p class="grow">{t.roster.declined({ count: declined.length })}</p>
      <button type="button" class="button" onclick={() => roster.remove(declined)}>
        {t.roster.removeThem}
      </button>
    </div>
  {/if}
  {#if roster.isListed}
    <ul aria-label={t.roster.people}>
      {#each roster.guests as guest (guest.key)}
        <li>
          <bdi class="grow">{guest.name}</bdi>
          {#if guest.saidNo}<small class="problem">{t.roster.saidNo}</small>{/if}
          <button
            type="button"
            class="button plain"
            aria-label={t.roster.remove({ name: guest.name })}
            data-once
            onclick={() => roster.remove([guest])}
          >
            <X />
          </button>
        </li>
      {/each}
    </ul>
  {/if}
  {#if roster.removedCount > 0}
    <button type="button" class="button plain" onclick={() => (roster.entered.removed = [])}>
      {t.roster.putBack({ count: roster.removedCount })}
    </button>
  {/if}
</section>

<style>
  textarea {
    resize: vertical;
  }

  legend {
    font: inherit;
    font-weight: 600;
  }

  .declined {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--chosen);
  }

  .declined p {
    flex-basis: 8rem;
  }

  /* A long list scrolls, so that the rest of the form stays near. Part of a row shows that it does. */
  ul {
    max-height: calc(6.6 * (var(--target) + 1px));
    overflow-y: auto;
  }

  li {
    display: flex;
    align-items: center;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }

  li .button {
    color: var(--muted);
  }
</style>
