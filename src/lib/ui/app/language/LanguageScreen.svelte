<script lang="ts">
  import { page } from '$app/state';
  import { ownName } from '$lib/words/language-names';
  import { LANGUAGE } from '$lib/words/locale';
  import { OFFERED } from '$lib/words/offered';
  import t from '$messages/languages';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import Page from '$lib/ui/kit/page/Page.svelte';

  const id = $derived(page.url.searchParams.get('game'));

  // Only a fresh page loads other words. It takes this one's place, so that Back skips the choice.
  function choose(lang: string): void {
    location.replace(id ? address('/game', { id, lang }) : address('/', { lang }));
  }
</script>

<Page title={t.title} gameId={id}>
  <div class="stack">
    {#each OFFERED as tag (tag)}
      <button
        class="button large"
        lang={tag}
        aria-pressed={tag === LANGUAGE}
        onclick={() => choose(tag)}
      >
        {ownName(tag)}
      </button>
    {/each}
  </div>
  <p class="muted">{t.about}</p>
</Page>
