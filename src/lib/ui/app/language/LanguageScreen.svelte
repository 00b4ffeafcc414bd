<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { page } from '$app/state';
  import { ownName } from '$lib/words/language-names';
  import { LANGUAGE } from '$lib/words/locale';
  import { OFFERED } from '$lib/words/offered';
  import t from '$messages/languages';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import Page from '$lib/ui/kit/page/Page.svelte';
  import ListRow from '$lib/ui/kit/controls/ListRow.svelte';

  const id = $derived(page.url.searchParams.get('game'));

  // Only a fresh page loads other words. It takes this one's place, so that Back skips the choice.
  function choose(lang: string): void {
    location.replace(id ? address('/game', { id, lang }) : address('/', { lang }));
  }
</script>

<Page title={t.title} gameId={id}>
  <div class="list">
    {#each OFFERED as tag (tag)}
      <ListRow
        title={ownName(tag)}
        class={{ lead: tag === LANGUAGE }}
        lang={tag}
        aria-pressed={tag === LANGUAGE}
        acts
        onclick={() => choose(tag)}
      >
        {#if tag === LANGUAGE}<Check />{/if}
      </ListRow>
    {/each}
  </div>
  <p class="muted">{t.about}</p>
</Page>
