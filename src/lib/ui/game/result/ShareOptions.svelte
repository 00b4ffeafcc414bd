<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import MessageCircle from '@lucide/svelte/icons/message-circle';
  import Printer from '@lucide/svelte/icons/printer';
  import Table2 from '@lucide/svelte/icons/table-2';
  import { packGame } from '$lib/formats/links/game-link';
  import type { Game } from '$lib/game/record/record';
  import { replay } from '$lib/game/replay/replay';
  import { chatText, scoresheetTable } from '$lib/words/scoresheet';
  import { linkRefusalText } from '$lib/words/transfer';
  import t from '$messages/share';
  import { absolute, address } from '$lib/ui/kit/navigation/addresses';
  import { csvFile } from '$lib/ui/kit/send/csv-file';
  import { fileOf, gameFiles } from '$lib/ui/kit/send/save-files';
  import ListRow from '$lib/ui/kit/controls/ListRow.svelte';
  import Fold from '$lib/ui/kit/controls/Fold.svelte';
  import SaveButton from '$lib/ui/kit/send/SaveButton.svelte';
  import Outgoing from '$lib/ui/kit/send/Outgoing.svelte';
  import { drawResult } from './picture';

  /** Text messages and some chat apps cut anything longer. */
  const SAFE_LENGTH = 2000;

  /** Every way to send a game. A finished one leads with its picture. */
  const { game }: { game: Game } = $props();
  const gameState = $derived(replay(game));
  const isOver = $derived(!gameState.up);
  let canvas = $state<HTMLCanvasElement>();

  async function pictureFiles(): Promise<File[] | null> {
    const picture = await new Promise<Blob | null>((resolve) => canvas?.toBlob(resolve));
    return picture && [fileOf(picture, 'result', 'png')];
  }
</script>

{#if isOver}
  <div role="img" aria-label={chatText(game)}>
    <canvas bind:this={canvas} {@attach (element) => drawResult(element, game, gameState)}></canvas>
  </div>
  <SaveButton primary offersShare label={t.sharePicture} files={pictureFiles} />
{/if}
<section class="card">
  <div>
    <h2>{t.asLink}</h2>
    <p class="muted">{t.aboutLink}</p>
  </div>
  {#await packGame(game) then packed}
    {#if packed.ok}
      {const { length } = $derived(packed.value)}
      <Outgoing
        kind="link"
        text={absolute(`${address('/shared')}#${packed.value}`)}
        isMain={!isOver}
      />
      {#if length > SAFE_LENGTH}<p class="muted">{t.long({ length })}</p>{/if}
    {:else}
      <p class="problem">{linkRefusalText(packed.refusal)}</p>
    {/if}
  {:catch}
    <p class="problem">{linkRefusalText({ code: 'oldBrowser' })}</p>
  {/await}
</section>
<div class="list">
  <Fold icon={MessageCircle} title={t.forChat}>
    <Outgoing kind="text" text={chatText(game)} isMain={false} />
  </Fold>
  <SaveButton icon={Download} label={t.gameFile} files={() => gameFiles({ games: [game] })} />
  <SaveButton
    icon={Table2}
    label={t.spreadsheet}
    files={() => [csvFile(scoresheetTable(game), 'scoresheet')]}
  />
  <ListRow icon={Printer} title={t.toPrint} href={address('/sheet', { id: game.id })} />
</div>

<style>
  h2 {
    font-size: var(--text-body);
  }

  canvas {
    display: block;
    max-width: 100%;
    max-height: 40dvh;
    margin: auto;
    border-radius: var(--radius);
  }
</style>
