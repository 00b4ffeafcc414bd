<script lang="ts">
  import { untrack } from 'svelte';
  import Dot from '$lib/ui/kit/controls/Dot.svelte';
  import type { Card } from '../../cards';
  import { UNSENT } from '../../protocol/reporter';
  import { holdCard } from '../../store/held-cards';
  import { playerNamed } from '$lib/reports/people/people';
  import { register } from '$lib/storage/library/people.svelte';
  import { openGame } from '$lib/storage/play/open-games';
  import { newId } from '$lib/util/id';
  import { aboutRules } from '$lib/words/rule-summary';
  import { rulesName } from '$lib/words/rules';
  import t from '$messages/eventTable';
  import setup from '$messages/setup';
  import { gameAddress } from '$lib/ui/kit/navigation/addresses';
  import { getFeatures } from '$lib/ui/game/session/features';
  import { startGame } from '$lib/ui/game/session/start';
  import Page from '$lib/ui/kit/page/Page.svelte';
  import { gameName, tableName } from '../event-text';
  import { boardAddress } from '../links';
  import TryByName from '../TryByName.svelte';
  import { TableConnection, resumeReports } from './table-connection.svelte';

  const { card }: { card: Card } = $props();
  /** With no report, it only asks the organizer whether the card is still good. */
  const link = untrack(() => new TableConnection(card));
  /** The game that this phone has already started from this card, if any. */
  let begun = $state<string>();
  const { sharing } = getFeatures();
  const { refusal } = $derived(link.delivery);
  let isStarting = false;

  $effect(() => untrack(() => link.show()));
  void findBegun();
  register.load().catch(() => undefined);

  async function findBegun(): Promise<void> {
    for (const [gameId, each] of await resumeReports())
      if (each.card.secret === card.secret && (await openGame(gameId)).ok) begun = gameId;
  }

  async function start(): Promise<void> {
    if (isStarting) return;
    isStarting = true;
    const known = card.players.map(({ name }) => playerNamed(register.people, name));
    // Two names on a card can be one person's old and new name on this phone.
    const players = known.map((player, seat) =>
      known.findIndex(({ id }) => id === player.id) < seat ? { ...player, id: newId() } : player,
    );
    const onmade = (gameId: string): void =>
      holdCard({ gameId, card, startedAt: Date.now(), delivery: UNSENT });
    await startGame(
      { rules: card.rules, players, starter: players[0].id, advice: 'off' },
      { sharing, replaceState: true, onmade },
    );
  }
</script>

<Page title={gameName({ number: card.game, isFinal: card.isFinal })}>
  {#if refusal}
    <div class="card">
      <p class="problem" role="alert">
        {refusal === 'earlierGame' ? t.usedCard : t.refused[refusal]}
      </p>
      <a class="button" href={boardAddress(card.code)}>{t.whereNext}</a>
    </div>
  {/if}
  {#if !begun}<TryByName connection={link.connection} />{/if}
  <section class="felt card">
    <h2>{tableName(card.table)}</h2>
    <ol>
      {#each card.players as { id, name }, seat (id)}<li>
          <Dot colour={seat} rank={seat + 1} /><bdi>{name}</bdi>
        </li>{/each}
    </ol>
    <p class="muted">{t.seatOrder({ name: card.players[0].name })}</p>
  </section>
  <section class="card">
    <b>{setup.rulesNamed({ rules: rulesName(card.rules) })}</b>
    <p class="muted">{aboutRules(card.rules)}</p>
  </section>
  <p class="muted">{t.aboutReporting}</p>
  <div class="footer">
    {#if begun}<a class="button large primary" href={gameAddress(begun)}>
        {t.continue}
      </a>{/if}
    <button class={['button large', { primary: !begun }]} data-once onclick={start}>
      {setup.start}
    </button>
  </div>
</Page>

<style>
  .felt {
    background-image: var(--cloth);
  }

  h2 {
    font-size: var(--text-headline);
    font-weight: 800;
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding-block: var(--space-1);
    font-size: var(--text-lead);
    font-weight: 600;
    overflow-wrap: anywhere;
  }
</style>
