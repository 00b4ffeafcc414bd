<script lang="ts">
  import { languageName } from '$lib/words/language-names';
  import { LANGUAGE, capitalised, listed } from '$lib/words/locale';
  import { OFFERED } from '$lib/words/offered';
  import t from '$messages/languages';
  import Notice from '$lib/ui/kit/page/Notice.svelte';
  import { wantedLanguage } from './choose-language';

  /** An address can hold anything, and the notice must not fill the screen with it. */
  const LONGEST = 20;

  const wanted = wantedLanguage();
  const nameOf = (tag: string): string => languageName(tag, LANGUAGE);
  let hasHeard = $state(false);

  function explanation(): string {
    return OFFERED.includes(wanted)
      ? t.notLoaded({ language: capitalised(nameOf(wanted)) })
      : t.unknown({ asked: wanted.slice(0, LONGEST), offered: listed(OFFERED.map(nameOf)) });
  }
</script>

{#if wanted !== LANGUAGE && !hasHeard}
  <Notice text={explanation()}>
    <button class="button" onclick={() => (hasHeard = true)}>{t.ok}</button>
  </Notice>
{/if}
