<script lang="ts">
  import Fold from '$lib/ui/kit/controls/Fold.svelte';
  import type { Board } from '../../board';
  import type { Card } from '../../cards';
  import { readLocalText, writeLocalText } from '$lib/storage/local';
  import { listed } from '$lib/words/locale';
  import words from '$messages/event';
  import t from '$messages/eventBoard';
  import Select from '$lib/ui/kit/controls/Select.svelte';
  import Page from '$lib/ui/kit/page/Page.svelte';
  import Clock from '../Clock.svelte';
  import { eventName, progressText, standingsTitle, tableName } from '../event-text';
  import Podium from '../Podium.svelte';
  import { byName } from '../seating';
  import SeatsByTable from '../SeatsByTable.svelte';
  import StandingList from '../StandingList.svelte';

  const WHO_KEY = 'event-person';

  interface Props {
    board: Board;
    problem: string | null;
    played: Card[];
    back: { href: string; label: string };
  }

  const { board, problem, played, back }: Props = $props();
  const id = $props.id();
  let who = $state(readLocalText(WHO_KEY));
  const me = $derived(board.rows.find((row) => row.id === who));
  const isTableDone = $derived(
    played.some(({ game, table }) => game === board.game && table === me?.table),
  );

  function choose(person: string | null): void {
    who = person;
    writeLocalText(WHO_KEY, person);
  }
</script>

<Page title={eventName(board)} {back}>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  <div class="row">
    <h2 class="grow">{progressText(board)}</h2>
    {#if board.endsAt !== null}<Clock endsAt={board.endsAt} />{/if}
  </div>
  <div>
    <label for={id}><b>{t.who}</b></label>
    <Select
      {id}
      options={[
        [null, t.chooseName],
        ...byName(board.rows).map((row) => [row.id, row.name] as const),
      ]}
      bind:value={() => me?.id ?? null, choose}
    />
  </div>
  {#if me}
    <section class="felt card me" role="status">
      {#if isTableDone}
        <p>{t.tableDone}</p>
      {:else if me.table !== null}
        {const others = $derived(
          board.rows
            .filter((row) => row.table === me.table && row !== me)
            .sort((a, b) => a.seat - b.seat)
            .map(({ name }) => name),
        )}
        <p class="table">{tableName(me.table)}</p>
        {#if others.length > 0}<p>
            {t.sitsWith({ names: listed(others), starts: me.seat === 0 })}
          </p>{/if}
      {:else if !board.isOver}
        <p>{t.notSeated}</p>
      {/if}
      {#if board.hasStandings}<p>
          <b>{t.doing({ rank: me.rank, count: board.rows.length, total: me.total })}</b>
        </p>{/if}
    </section>
  {/if}
  {#if board.isOver}<div class="felt card"><Podium {board} /></div>{/if}
  {#if board.hasStandings}
    <section class="card">
      <h2>{standingsTitle(board)}</h2>
      <StandingList {board} />
    </section>
  {/if}
  {#if !board.isOver}
    <div class="list">
      <Fold title={words.seating} open={!board.hasStandings}><SeatsByTable {board} /></Fold>
    </div>
  {/if}
</Page>

<style>
  .me {
    gap: var(--space-1);
    text-align: center;
  }

  .table {
    color: var(--gold);
    font-size: var(--text-headline);
    font-weight: 700;
    line-height: 1.1;
  }
</style>
