<script lang="ts">
  import { packGame } from '$lib/formats/game-link';
  import { figure } from '$lib/rules/text';
  import { LiveGame } from '$lib/storage/play/live-game.svelte';
  import { chatText, scoresheetCsv } from '$lib/storage/scoresheet-text';
  import { absolute, address } from '../common/addresses';
  import { download, downloadGames } from '../common/download';
  import Outgoing from '../common/Outgoing.svelte';
  import Page from '../shell/Page.svelte';

  /** Text messages and some chat apps cut anything longer. */
  const SAFE_LENGTH = 2000;

  const { live }: { live: LiveGame } = $props();
  const { game } = $derived(live);
</script>

<Page title="Share" gameId={game.id}>
  <section class="card">
    <h2>The whole game as a link</h2>
    <p>
      Open it on another phone to see every throw, or to play on there. The game is in the link
      itself, and goes to no server.
    </p>
    {#await packGame(game) then packed}
      {#if packed.ok}
        <Outgoing kind="link" text={absolute(`${address('/shared')}#${packed.value}`)} />
        {#if packed.value.length > SAFE_LENGTH}
          <p class="muted">
            It is {figure(packed.value.length)} characters long. If a chat app cuts it, send the game
            file.
          </p>
        {/if}
      {:else}
        <p class="problem">{packed.refusal}</p>
      {/if}
    {:catch}
      <p class="problem">This browser cannot make links. Send the game file instead.</p>
    {/await}
  </section>
  <section class="card">
    <h2>The score for a chat</h2>
    <Outgoing kind="text" text={chatText(game)} />
  </section>
  <section class="card">
    <h2>Files and paper</h2>
    <div class="row">
      <button class="button" onclick={() => downloadGames({ games: [game] })}>
        Export game file
      </button>
      <button class="button" onclick={() => download('scoresheet', 'csv', scoresheetCsv(game))}>
        Spreadsheet (CSV)
      </button>
      <a class="button" href={address('/sheet', { id: game.id })}>Sheet to print</a>
    </div>
  </section>
</Page>
