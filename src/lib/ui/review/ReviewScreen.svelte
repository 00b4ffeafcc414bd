<script lang="ts">
  import { momentsOf } from '$lib/advice/review/moments';
  import { reviewOf } from '$lib/advice/review/review';
  import { turnLines } from '$lib/game/replay/state';
  import { courseOf } from '$lib/reports/course';
  import { LiveGame } from '$lib/storage/play/live-game.svelte';
  import { resultText } from '$lib/words/game';
  import { momentText } from '$lib/words/review';
  import { stageText } from '$lib/words/stage';
  import t from '$messages/review';
  import { turnAddress } from '../common/addresses';
  import Empty from '../shell/Empty.svelte';
  import Page from '../shell/Page.svelte';
  import CourseChart from './CourseChart.svelte';
  import CourseText from './CourseText.svelte';
  import LuckTable from './LuckTable.svelte';

  const { live }: { live: LiveGame } = $props();
  const { id } = $derived(live.game);
  const state = $derived(live.state);
  const course = $derived(courseOf(state));
  const reviews = $derived(reviewOf(state));
  const moments = $derived(momentsOf(state, course, reviews));
</script>

<Page title={t.title} gameId={id} wide>
  {#if turnLines(state).length === 0}
    <Empty heading={t.empty} text={t.emptyText} />
  {:else}
    <section class="felt card">
      {#if state.winners}<h2 data-testid="result">{resultText(state)}</h2>{:else}<h2>
          {stageText(state)}
        </h2>{/if}
      <CourseChart {state} {course} />
      <CourseText players={state.players} {course} />
    </section>
    <div class="columns">
      {#if moments.length > 0}
        <section class="card">
          <h2>{state.winners ? t.decided : t.soFar}</h2>
          <ol>
            {#each moments as moment (moment.line.seq)}
              {const { line } = $derived(moment)}
              <li>
                <a href={turnAddress(id, line.seq)}>
                  <b>{t.round({ round: line.round })}</b> <span>{momentText(state, moment)}</span>
                </a>
              </li>
            {/each}
          </ol>
        </section>
      {/if}
      <section class="card">
        <h2>{t.luckAndChoices}</h2>
        <LuckTable {reviews} />
      </section>
    </div>
  {/if}
</Page>

<style>
  .felt {
    gap: 0.5rem;
    padding: 0.75rem 0.75rem 0.25rem;
  }

  a {
    display: grid;
    padding: 0.5rem 0;
    border-top: 1px solid var(--line);
    text-decoration: none;
  }

  b {
    text-decoration: underline;
  }

  span {
    color: var(--ink);
    overflow-wrap: anywhere;
  }
</style>
