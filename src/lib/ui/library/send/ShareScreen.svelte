<script lang="ts">
  import { packGame } from '$lib/formats/links/game-link';
  import type { ActiveGame } from '$lib/storage/play/active-game.svelte';
  import { chatText, scoresheetTable } from '$lib/words/scoresheet';
  import { linkRefusalText } from '$lib/words/transfer';
  import t from '$messages/share';
  import { absolute, address } from '$lib/ui/kit/navigation/addresses';
  import { csvFile } from '$lib/ui/kit/send/csv-file';
  import Outgoing from '$lib/ui/kit/send/Outgoing.svelte';
  import { gameFiles } from '$lib/ui/kit/send/save-files';
  import SaveButton from '$lib/ui/kit/send/SaveButton.svelte';
  import Page from '$lib/ui/kit/page/Page.svelte';

  /** Text messages and some chat apps cut anything longer. */
  const SAFE_LENGTH = 2000;

  const { active }: { active: ActiveGame } = $props();
  const { game } = $derived(active);
</script>

<Page title={t.title} gameId={game.id}>
  <section class="card">
    <h2>{t.asLink}</h2>
    <p>
      {t.aboutLink}
    </p>
    {#await packGame(game) then packed}
      {#if packed.ok}
        <Outgoing kind="link" text={absolute(`${address('/shared')}#${packed.value}`)} />
        {#if packed.value.length > SAFE_LENGTH}
          <p class="muted">
            {t.long({ length: packed.value.length })}
          </p>
        {/if}
      {:else}
        <p class="problem">{linkRefusalText(packed.refusal)}</p>
      {/if}
    {:catch}
      <p class="problem">{linkRefusalText({ code: 'oldBrowser' })}</p>
    {/await}
  </section>
  <section class="card">
    <h2>{t.forChat}</h2>
    <Outgoing kind="text" text={chatText(game)} />
  </section>
  <section class="card">
    <h2>{t.files}</h2>
    <div class="row">
      <SaveButton label={t.gameFile} files={() => gameFiles({ games: [game] })} />
      <SaveButton
        label={t.spreadsheet}
        files={() => [csvFile(scoresheetTable(game), 'scoresheet')]}
      />
      <a class="button" href={address('/sheet', { id: game.id })}>{t.toPrint}</a>
    </div>
  </section>
</Page>
