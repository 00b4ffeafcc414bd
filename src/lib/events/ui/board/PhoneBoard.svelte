<script lang="ts">
  import Fold from '$lib/ui/kit/controls/Fold.svelte';
  import { tablesOn, type Board } from '../../board';
  import { readLocalText, writeLocalText } from '$lib/storage/local';
  import { listed } from '$lib/words/locale';
  import words from '$messages/event';
  import t from '$messages/eventBoard';
  import Select from '$lib/ui/kit/controls/Select.svelte';
  import Page from '$lib/ui/kit/page/Page.svelte';
  import Clock from '../Clock.svelte';
  import { eventName, progressText, tableName } from '../event-text';
  import Podium from '../Podium.svelte';
  import { byName } from '../seating';
  import SeatsByTable from '../SeatsByTable.svelte';
  import StandingList from '../StandingList.svelte';

  const WHO_KEY = 'event-person';

  const { board, problem }: { board: Board; problem: string | null } = $props();
  const id = $props.id();
  let who = $state(readLocalText(WHO_KEY));
  const me = $derived(board.rows.find((row) => row.id === who));
  const tables = $derived(tablesOn(board));

  function choose(person: string | null): void {
    who = person;
    writeLocalText(WHO_KEY, person);
  }
</script>

<Page title={eventName(board)}>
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
      {#if me.table !== null}
        {const others = $derived(
          tables[me.table].filter((row) => row !== me).map(({ name }) => name),
        )}
        <p class="table">{tableName(me.table)}</p>
        <p>{t.sitsWith({ names: listed(others), starts: me.seat === 0 })}</p>
      {:else if !board.isOver}
        <p>{t.notSeated}</p>
      {/if}
      <p><b>{t.doing({ rank: me.rank, count: board.rows.length, total: me.total })}</b></p>
    </section>
  {/if}
  {#if board.isOver}<div class="felt card"><Podium {board} /></div>{/if}
  <section class="card">
    <h2>{words.standings}</h2>
    <StandingList rows={board.rows} ranking={board.ranking} />
  </section>
  {#if !board.isOver}
    <div class="list">
      <Fold title={words.seating}>
        <SeatsByTable {tables} />
      </Fold>
    </div>
  {/if}
</Page>

<style>
  .me {
    gap: 0.3rem;
    text-align: center;
  }

  .table {
    color: var(--gold);
    font-size: var(--text-headline);
    font-weight: 700;
    line-height: 1.1;
  }
</style>
