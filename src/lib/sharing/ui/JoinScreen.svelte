<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import t from '$messages/join';
  import { getFeatures } from '$lib/ui/game/session/features';
  import { gameAddress } from '$lib/ui/kit/navigation/addresses';
  import Field from '$lib/ui/kit/controls/Field.svelte';
  import Page from '$lib/ui/kit/page/Page.svelte';
  import { JoinAttempt } from './join-attempt.svelte';
  import ReloadButton from './ReloadButton.svelte';

  const { events } = getFeatures();
  const attempt = new JoinAttempt();
  // The router does not follow Back between two addresses that differ only after the #.
  let fragment = $derived(page.url.hash);

  $effect(() => {
    const given = fragment.slice(1);
    if (given) untrack(() => attempt.begin(given));
  });
  $effect(() => {
    if (attempt.gameId) void goto(gameAddress(attempt.gameId), { replaceState: true });
  });
  onDestroy(() => attempt.stop());

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void attempt.begin(attempt.typed);
  }
</script>

<svelte:window onhashchange={() => (fragment = location.hash)} />

<Page title={t.title}>
  <form class="card" {onsubmit}>
    <p>{t.about}</p>
    <Field
      label={t.code}
      autocapitalize="characters"
      bind:value={attempt.typed}
      problem={attempt.problem}
    />
    {#if attempt.wouldEndSharing}
      <p role="alert">{t.wouldEnd}</p>
      <button
        type="button"
        class="button primary"
        onclick={() => attempt.begin(attempt.typed, { mayEndSharing: true })}
      >
        {t.endAndJoin}
      </button>
    {:else if attempt.relayProblem === 'outdatedPage'}
      <ReloadButton />
    {:else if attempt.otherLink}
      <a class="button large primary" href={attempt.otherLink}>
        {t.tryByName({ name: new URL(attempt.otherLink).hostname })}
      </a>
      <button class="button">{t.join}</button>
    {:else}
      <button class="button large primary">{t.join}</button>
    {/if}
    <p role="status" class="muted">{attempt.isWaiting ? t.looking : ''}</p>
  </form>
  {#if events && attempt.unansweredCode}<events.CodeCheck code={attempt.unansweredCode} />{/if}
</Page>

<style>
  form :global(input) {
    min-height: var(--key);
    font-size: var(--text-figure);
    font-weight: 800;
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }
</style>
