<script lang="ts">
  import { page } from '$app/state';
  import { unpackGame } from '$lib/formats/links/game-link';
  import { currentTurn } from '$lib/game/draft';
  import { replay } from '$lib/game/replay/replay';
  import { conditionsOf } from '$lib/game/replay/state';
  import { viewOf } from '$lib/game/turn/view';
  import type { People } from '$lib/reports/people/people';
  import { standingsOf } from '$lib/reports/standings';
  import { register } from '$lib/storage/library/people.svelte';
  import { withTimeout } from '$lib/util/timeout';
  import { linkRefusalText } from '$lib/words/transfer';
  import t from '$messages/share';
  import GameRecord from '../sheet/GameRecord.svelte';
  import DeadEnd from '../shell/DeadEnd.svelte';
  import Page from '../shell/Page.svelte';
  import Standings from '../standings/Standings.svelte';
  import TurnSoFar from '../standings/TurnSoFar.svelte';
  import SaveShared from './SaveShared.svelte';

  const TIMEOUT_MS = 2000;

  // The router does not follow Back between two addresses that differ only after the #.
  let fragment = $derived(page.url.hash);
  const follow = (): string => (fragment = location.hash);

  /** Storage that hangs must not keep the game from being played. Nobody is then taken for ours. */
  function readPeople(): Promise<People> {
    return withTimeout(TIMEOUT_MS, register.load()).catch(() => new Map());
  }
</script>

<svelte:window onhashchange={follow} onpopstate={follow} />

{#await unpackGame(fragment) then unpacked}
  {#if unpacked.ok}
    {const game = $derived(unpacked.value)}
    {const state = $derived(replay(game))}
    <Page title={t.shared} wide={state.players.length > 5}>
      <section class="felt card no-print" aria-label={t.shared}>
        <div style:height="{Math.min(state.players.length, 6) * 3.2}rem">
          <Standings {state} standings={standingsOf(state)} />
        </div>
        {#if state.up && game.draft}<TurnSoFar
            name={state.up.name}
            view={viewOf(conditionsOf(state), currentTurn(game))}
          />{/if}
        <p>{t.readOnly}</p>
        {#key game}
          {#await readPeople() then people}<SaveShared {game} {people} />{/await}
        {/key}
      </section>
      <GameRecord {game} />
    </Page>
  {:else}
    <DeadEnd title={t.shared} heading={t.doesNotOpen} text={linkRefusalText(unpacked.refusal)} />
  {/if}
{/await}
