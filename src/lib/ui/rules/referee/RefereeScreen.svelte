<script lang="ts">
  import { page } from '$app/state';
  import { rulesQuery } from '$lib/formats/links/rules-link';
  import { turnCaseOf, type TurnCase } from '$lib/reports/turn-case';
  import { sameRules } from '$lib/rules/keys';
  import { openGame } from '$lib/storage/play/open-games';
  import { isSameData } from '$lib/util/plain-data';
  import t from '$messages/referee';
  import shell from '$messages/shell';
  import { faceOf, shortcutOf } from '$lib/ui/kit/input/keys';
  import { address } from '$lib/ui/kit/navigation/addresses';
  import { keepInAddress } from '$lib/ui/kit/navigation/keep-in-address.svelte';
  import GameLink from '$lib/ui/kit/page/GameLink.svelte';
  import Page from '$lib/ui/kit/page/Page.svelte';
  import AskReferee from './AskReferee.svelte';
  import { Dispute } from './dispute.svelte';
  import TurnVerdict from './TurnVerdict.svelte';

  const game = page.url.searchParams.get('game') ?? undefined;
  const dispute = new Dispute(page.url.searchParams);
  /** The game's turn, until other dice are asked about. Undefined while the game is being read. */
  let turn = $state.raw<TurnCase | null | undefined>(
    game && dispute.faces.length > 0 ? undefined : null,
  );

  async function readTurn(id: string): Promise<void> {
    const opened = await openGame(id);
    const found = opened.ok ? turnCaseOf(opened.value.game) : null;
    // After a reload, the address may ask about other dice than the game's.
    const isAsked =
      found &&
      sameRules(found.rules, dispute.rules) &&
      isSameData(found.throws.at(-1)?.faces, dispute.faces);
    if (turn === undefined) turn = isAsked ? found : null;
  }

  function askAboutOther(): void {
    turn = null;
    dispute.clear();
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = shortcutOf(event) ?? '';
    const face = faceOf(key);
    if (face && turn !== null) askAboutOther();
    if (face) dispute.add(face);
    else if (key === 'BACKSPACE' && turn === null) dispute.removeLast();
  }

  if (game) void readTurn(game);
  keepInAddress(() =>
    address('/referee', {
      ...rulesQuery(dispute.rules),
      ...dispute.query,
      ...dispute.nextQuery,
      game,
    }),
  );
</script>

<svelte:window {onkeydown} />

<Page title={t.title} gameId={game} wide>
  {#if turn && game}
    <TurnVerdict {turn} onother={askAboutOther} />
    <div class="footer">
      <GameLink id={game} class="button large primary">{shell.backToGame}</GameLink>
    </div>
  {:else if turn === null}
    <AskReferee {dispute} {game} />
  {/if}
</Page>
